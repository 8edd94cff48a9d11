package io.sifang.order.recovery;

import io.sifang.model.message.EventStamp;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.model.message.NumberedEvent;
import io.sifang.model.message.Report;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.StockChanged;
import org.jspecify.annotations.Nullable;

/** A report, with the stamp that it came with, if any. */
public record Sighting(Report report, @Nullable EventStamp stamp) {
  /**
   * A warehouse that has not been compared with may be restored, and its counts stale. Such an
   * event is treated as lost, so it is reported again once the counts can be trusted.
   */
  public boolean hasDoubtfulCounts() {
    return stamp != null
        && !stamp.verified()
        && (report instanceof StockChanged
            || (report instanceof ShipmentChanged event && event.status().isReleased()));
  }

  @Nullable Mark mark() {
    if (report instanceof Heartbeat heartbeat) {
      return heartbeat.mark();
    }
    return stamp != null && report instanceof NumberedEvent event
        ? new Mark(stamp.epoch(), event.eventNumber())
        : null;
  }
}
