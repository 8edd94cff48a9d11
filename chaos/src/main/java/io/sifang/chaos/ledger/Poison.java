package io.sifang.chaos.ledger;

import java.util.List;

/** Messages that no consumer can process. Only these may end up parked. */
public final class Poison {
  public static final List<String> BODIES =
      List.of(
          "",
          "not JSON",
          "\0\1\2",
          "[]",
          "{\"type\": \"io.sifang.shipment.requested\", \"data\": {\"shipmentId\"",
          "{\"type\": \"io.sifang.shipment.requested\", \"data\": {\"shipmentId\": 7}}",
          "{\"type\": \"io.sifang.shipment.accepted\", \"data\": {}}",
          "{\"type\": \"io.sifang.shipment.accepted\", \"data\": null}",
          "{\"type\": \"com.example.unknown\", \"data\": {}}",
          "{\"data\": " + "[".repeat(5_000));

  private Poison() {}
}
