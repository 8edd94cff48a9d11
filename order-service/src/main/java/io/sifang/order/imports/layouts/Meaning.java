package io.sifang.order.imports.layouts;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a status or refund cell says. Where cells differ, the one declared later wins. */
@Schema(name = "StatusMeaning")
public enum Meaning {
  /** The only one that lets goods ship. */
  OPEN("The order is paid and unshipped"),
  UNKNOWN("The status is not one that is known to mean paid and unshipped"),
  CASH_ON_DELIVERY("The order is cash on delivery, and no warehouse is told to collect"),
  UNPAID("The order is not paid"),
  PARTLY_SHIPPED("The order is partly shipped"),
  LOCKED("The order is locked"),
  PARTLY_REFUNDED("The order is partly refunded, and the file does not say which goods"),
  SHIPPED("The order is marked as shipped"),
  REFUND_UNDER_WAY("A refund is under way"),
  CLOSED("The order is closed or refunded"),
  /** A tip, a gift card, a download, or goods that the buyer collects. */
  NO_SHIPPING("The order needs no shipping");

  private final String sentence;

  Meaning(String sentence) {
    this.sentence = sentence;
  }

  public String sentence() {
    return sentence;
  }

  /** Whether a shop may say that such a word means something else. */
  public boolean isLeftToTheShop() {
    return this == UNKNOWN || this == CASH_ON_DELIVERY;
  }

  Meaning orStricter(Meaning other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
