package io.sifang.testing;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.StockLevel;
import io.sifang.model.Tracking;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Messages about a shipment, without the optional members that most tests have no use for. */
public final class SampleMessages {
  private SampleMessages() {}

  /** It has no summary of its order, and no details. */
  public static ShipmentRequested plainRequest(
      UUID shipmentId,
      UUID orderId,
      String shop,
      String reference,
      Region region,
      Region warehouse,
      Recipient recipient,
      Address address,
      List<Item> items,
      List<String> tracked) {
    return new ShipmentRequested(
        shipmentId,
        orderId,
        shop,
        reference,
        region,
        warehouse,
        recipient,
        address,
        items,
        tracked,
        null,
        null);
  }

  public static ShipmentRequested withDetails(ShipmentRequested request, ShipmentDetails details) {
    return new ShipmentRequested(
        request.shipmentId(),
        request.orderId(),
        request.shop(),
        request.reference(),
        request.region(),
        request.warehouse(),
        request.recipient(),
        request.address(),
        request.items(),
        request.tracked(),
        request.order(),
        details);
  }

  /** It has no hold, replacement, items or journey. */
  public static ShipmentChanged plainEvent(
      UUID shipmentId,
      UUID orderId,
      String shop,
      Region region,
      Region warehouse,
      ShipmentStatus status,
      int version,
      long eventNumber,
      @Nullable String by,
      @Nullable Tracking tracking,
      @Nullable Rejection rejection,
      List<StockLevel> stock) {
    return new ShipmentChanged(
        shipmentId,
        orderId,
        shop,
        region,
        warehouse,
        status,
        version,
        eventNumber,
        by,
        tracking,
        rejection,
        stock,
        null,
        null,
        null,
        null);
  }

  /** It has no hold, replacement or journey. */
  public static ShipmentRecord plainRecord(
      ShipmentRequested request,
      ShipmentStatus status,
      int version,
      long eventNumber,
      @Nullable String by,
      @Nullable Tracking tracking,
      @Nullable Rejection rejection,
      @Nullable RecallCause recall) {
    return new ShipmentRecord(
        request, status, version, eventNumber, by, tracking, rejection, recall, null, null, null);
  }
}
