package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Journey;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one side knows of a shipment, from which the other can restore its own copy.
 *
 * @param version the warehouse's version; 0 if the order service has had no answer
 * @param eventNumber of the warehouse's latest event about it; 0 from the order service
 * @param recall set if the warehouse was asked to let it go
 * @param hold the latest that the warehouse has confirmed
 */
public record ShipmentRecord(
    ShipmentRequested request,
    ShipmentStatus status,
    int version,
    long eventNumber,
    @Nullable String by,
    @Nullable Tracking tracking,
    @Nullable Rejection rejection,
    @Nullable RecallCause recall,
    @Nullable ParcelHold hold,
    @Nullable Replacement replacement,
    @Nullable Journey journey) {
  /** The most records in one message. */
  public static final int MAX_IN_PAGE = 500;

  private static final int MAX_LINES_IN_PAGE = 5_000;

  public ShipmentRecord {
    requireNonNull(request, "request is missing");
    if (requireNonNull(status, "status is missing").hasLeft() && tracking == null) {
      throw new IllegalArgumentException("tracking is missing");
    }
    if (status == ShipmentStatus.REJECTED && rejection == null) {
      throw new IllegalArgumentException("rejection is missing");
    }
  }

  /** Whether it was recalled because its order is cancelled. */
  public boolean showsCancel() {
    return recall != null && recall.cancels();
  }

  /** The event that would report this state, without counts. */
  public ShipmentChanged asEvent() {
    return new ShipmentChanged(
        request.shipmentId(),
        request.orderId(),
        request.shop(),
        request.region(),
        request.warehouse(),
        status,
        version,
        eventNumber,
        by,
        tracking,
        rejection,
        List.of(),
        hold,
        replacement,
        request.items(),
        journey);
  }

  /** The first of these records that fit one message; at least one, if there are any. */
  public static List<ShipmentRecord> firstPageOf(List<ShipmentRecord> records) {
    int size = 0;
    int lines = 0;
    while (size < Math.min(records.size(), MAX_IN_PAGE) && lines < MAX_LINES_IN_PAGE) {
      lines += records.get(size++).lineCount();
    }
    return List.copyOf(records.subList(0, size));
  }

  /** A checkpoint takes about as much room as two lines. */
  private int lineCount() {
    return request.orderLines().size() + (journey == null ? 0 : 2 * journey.checkpoints().size());
  }
}
