package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.Type.FLAGGED;
import static io.sifang.order.orders.OrderEvent.Type.FLAG_CLEARED;

import io.sifang.order.orders.ChangeOutcome.Done;
import io.sifang.order.orders.ChangeOutcome.Unchanged;
import io.sifang.support.text.Phrase;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the reasons why a person must look at an order. Each comes and goes by itself. */
record Flagging(Order order, Instant now) {
  ChangeOutcome add(Phrase reason, String by, @Nullable Shipment about) {
    if (order.isFlaggedFor(reason)) {
      return new Unchanged();
    }
    Phrase earlier = order.attention();
    order.setAttention(earlier == null ? reason : Phrase.clauses(List.of(earlier, reason)));
    order.record(FLAGGED, by, reason, about, now);
    return new Done();
  }

  /** Records no step, so another reason must follow. */
  void drop(Phrase reason) {
    Phrase reasons = order.attention();
    if (reasons != null && reasons.hasClause(reason)) {
      order.setAttention(reasons.withoutClause(reason).orElse(null));
    }
  }

  /** The history says why the flag is gone, if this was its last reason. */
  void withdraw(Phrase reason, ChangeRequest request, @Nullable Shipment about) {
    if (order.isFlaggedFor(reason)) {
      drop(reason);
      if (order.attention() == null) {
        order.record(FLAG_CLEARED, request.by(), request.why(), about, now);
      }
    }
  }

  ChangeOutcome clear(ChangeRequest request) {
    if (order.attention() == null) {
      return new Unchanged();
    }
    order.setAttention(null);
    order.record(FLAG_CLEARED, request, now);
    return new Done();
  }
}
