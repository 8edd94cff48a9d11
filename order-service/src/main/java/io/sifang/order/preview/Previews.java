package io.sifang.order.preview;

import io.sifang.address.Resolution;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.order.dispatch.Dispatch;
import io.sifang.order.dispatch.Turn;
import io.sifang.order.routing.Destination;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Runs the live routing code on an order that does not exist. */
@Singleton
public class Previews {
  private final Dispatch dispatch;

  Previews(Dispatch dispatch) {
    this.dispatch = dispatch;
  }

  public Preview of(Address address, List<Item> items) {
    Turn turn = dispatch.glance(Item.unitsOf(items).keySet());
    Resolution resolution = turn.locator().locate(address);
    Destination destination = turn.router().destinationOf(address, resolution);
    return Preview.of(
        turn.router().route(destination, turn.capacity().stock().asTracked(items), turn.capacity(), Set.of()), resolution.words());
  }
}
