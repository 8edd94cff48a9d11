package io.sifang.order.orders;

import io.sifang.model.Address;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import java.time.Instant;

/** Takes the customer out of an order. Its goods, its county and what happened to it stay. */
record OrderErasure(Order order) {
  /** A repeat records no step, and takes out whatever a restore has brought back. */
  void erase(Address area, String by, Instant now) {
    boolean isFirst = !order.recipient().wasErased();
    OrderContent content = order.content();
    if (isFirst) {
      order.keepFirstRequest();
    }
    order.eraseAddressesAndTitles(area);
    order.setRecipientAndDetails(content.erasedTo(area));
    order.set(order.amendments().erasedTo(area));
    order.set(order.holds().reworded(why -> TypedText.removedFrom(why, order)));
    order.setAttention(order.attention());
    order.shipments().forEach(Shipment::eraseCarriersWords);
    PendingChange change = order.change();
    if (change instanceof PendingChange.Move || change instanceof PendingChange.Correction) {
      // Only after a restore. Routing holds an order without a recipient, and a move would not.
      order.setChange(new PendingChange.Reroute(change.by(), change.recalled()));
    }
    if (isFirst) {
      order.record(OrderEvent.Type.ERASED, by, Phrase.of(Messages::orderIsErased), null, now);
    }
  }
}
