package io.sifang.order.imports;

import java.util.List;

/**
 * Something that a file has said of an order. It holds no personal data.
 *
 * @param subject a line's number or else its folded SKU; empty for the whole order
 */
public record Sighting(Kind kind, String subject, String word) {
  /** What was said. */
  public enum Kind {
    /** A refund is under way, or a {@link FileChange} was refused. */
    OBSTACLE,
    LOCK,
    /** A refund was called off, or has gone through. */
    ENDING,
    /** The file has asked to cancel as many units of the line as the word says. */
    LINE_CLOSED,
    /** The file had the recipient and address that a person gave the order in this version. */
    CAUGHT_UP,
    /** The file had a new recipient, address or note for an order that a person has changed. */
    DISPUTED
  }

  /** The subject that stands for a line. */
  static String subjectOf(String lineNumber, String foldedSku) {
    return lineNumber.isEmpty() ? foldedSku : lineNumber;
  }

  /** Tells one value from the next. Sixteen bits say nothing about a person. */
  static String fingerprintOf(List<?> values) {
    return Integer.toHexString(values.toString().hashCode() & 0xFFFF);
  }
}
