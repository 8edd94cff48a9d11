package io.sifang.order.preview;

import io.sifang.order.routing.Decision;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.Parcel;
import io.sifang.order.routing.PlaceName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an order would go.
 *
 * @param words the words of the address that led to the answer
 */
public record Preview(
    @Nullable PlaceName place, @Nullable Hold hold, List<Parcel> shipments, List<String> words) {

  static Preview of(Decision decision, List<String> words) {
    return new Preview(
        decision.place(),
        decision instanceof Decision.Held held ? held.hold() : null,
        decision instanceof Decision.Routed routed ? routed.parcels() : List.of(),
        words);
  }
}
