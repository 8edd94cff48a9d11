package io.sifang.order.recovery;

import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.order.recovery.persistence.LateReports;
import io.sifang.support.recovery.persistence.PeerMarks;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tells which reports of one batch are from before their warehouse's restore. Such a report is
 * <em>late</em> once the mending has begun. Ask only after the batch's orders are locked.
 */
public final class Origins {
  private final List<Sighting> batch;
  private final IdentityHashMap<Report, EventStamp> stamps = new IdentityHashMap<>();
  private final PeerMarks marks;
  private final LateReports lateReports;
  private @Nullable Map<UUID, String> superseded;

  Origins(List<Sighting> batch, PeerMarks marks, LateReports lateReports) {
    this.batch = batch;
    this.marks = marks;
    this.lateReports = lateReports;
    for (Sighting sighting : batch) {
      if (sighting.stamp() != null) {
        stamps.put(sighting.report(), sighting.stamp());
      }
    }
  }

  /**
   * A late report counts only if goods have left. Whatever else the lost history did, the mended
   * warehouse has the parcel in hand and may have done otherwise. If the report is still true, the
   * warehouse repeats it. A replayed acceptance does no harm, so it is applied or parked as ever.
   */
  public boolean isVoid(ShipmentChanged event) {
    boolean isReplayedAcceptance = event.status().isUnshipped() && !stamps.containsKey(event);
    return !event.status().hasLeft() && !isReplayedAcceptance && mayBeLate(event);
  }

  /**
   * Whether its warehouse can compare, and so may contradict what it said before a restore. A
   * departure that was parked and replayed has lost the stamp that shows this.
   */
  public boolean isComparable(ShipmentChanged event) {
    return stamps.containsKey(event) || (event.status().hasLeft() && mayBeLate(event));
  }

  /** Whether a late report on its shipment is in this batch, or has yet to reach the warehouse. */
  public boolean meetsLateReport(ShipmentChanged event) {
    return batch.stream()
            .anyMatch(
                sighting ->
                    sighting.report() instanceof ShipmentChanged other
                        && other.shipmentId().equals(event.shipmentId())
                        && mayBeLate(other))
        || lateReports.anyWaitsAbout(event.orderId(), event.warehouse());
  }

  /** A report that was parked and replayed has no stamp, so it may be from before any restore. */
  boolean mayBeLate(ShipmentChanged event) {
    if (superseded == null) {
      superseded = marks.superseded();
    }
    EventStamp stamp = stamps.get(event);
    return stamp == null
        ? superseded.containsValue(event.warehouse().name())
        : superseded.containsKey(stamp.epoch());
  }

  List<Sighting> batch() {
    return batch;
  }
}
