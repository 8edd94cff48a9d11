package io.sifang.chaos.ledger;

/**
 * Something that was asked of an order after it was placed. A step that was refused may still have
 * happened, because the refusal may answer the repeat of a call whose first answer was lost.
 *
 * @param target the shipment's id; for a move, the region; for a correction, the new address
 */
public record Step(Kind kind, String target, boolean confirmed) {
  public enum Kind {
    SHIP,
    DELIVER,
    REJECT,
    CANCEL,
    CORRECT,
    MOVE
  }
}
