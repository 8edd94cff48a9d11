package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.WarehouseProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The order service's half of a comparison. It rides on {@link ResyncRequested}, so a warehouse of
 * an earlier release passes over it and parks nothing.
 *
 * @param from names the question, and is the mark that the warehouse keeps of the order database
 * @param toEpoch the warehouse's epoch, if known. A question to another epoch may be older than a
 *     restore, and so proves nothing.
 * @param seen the marks that the order service has of the warehouse's database
 * @param highestEventNumber the highest that it has received from the warehouse
 * @param restored the order database went back too, and has not compared with this warehouse since
 * @param recordsAfter asks for the shipments whose latest event has a higher number
 * @param page the page that the warehouse asked for in its last answer
 * @param corrections shipments whose reports from before a restore have arrived only since its
 *     pages were read; null if there are none
 * @param erasure null from an order service of an earlier release
 * @param profile the warehouse's name and sender. Every question repeats it, so it outlives a lost
 *     message or a restore. Null from an order service of an earlier release.
 * @param access null from an order service of an earlier release
 * @param activations of every warehouse; null from an order service of an earlier release
 */
public record ComparisonQuestion(
    Mark from,
    @Nullable UUID toEpoch,
    List<Mark> seen,
    long highestEventNumber,
    boolean restored,
    @Nullable Long recordsAfter,
    @Nullable Page page,
    @Nullable List<ShipmentRecord> corrections,
    @Nullable ErasureRequest erasure,
    @Nullable WarehouseProfile profile,
    @Nullable AccessUpdate access,
    @Nullable List<Activation> activations) {

  /**
   * A part of what the order service knows of a warehouse: first its shipments, then its erased
   * returns, and last its counts.
   *
   * @param cursor where the page starts. A warehouse only hands cursors back.
   * @param next null on the last page
   * @param erasedReturns the parcels of erased orders that came back to it. It may not know their
   *     orders, since another may have sent them.
   */
  public record Page(
      String cursor,
      @Nullable String next,
      List<ShipmentRecord> shipments,
      @Nullable List<UUID> erasedReturns,
      List<Count> counts) {
    public static final String FIRST = "";

    public Page {
      requireNonNull(cursor, "cursor is missing");
      shipments = List.copyOf(requireNonNull(shipments, "shipments is missing"));
      counts = List.copyOf(requireNonNull(counts, "counts is missing"));
    }
  }

  /**
   * The count of a SKU that the order service last heard.
   *
   * @param onHand null if the warehouse had removed the SKU
   */
  public record Count(String sku, @Nullable Long onHand, long eventNumber) {
    public Count {
      requireNonNull(sku, "sku is missing");
    }
  }

  public ComparisonQuestion {
    requireNonNull(from, "from is missing");
    seen = List.copyOf(requireNonNull(seen, "seen is missing"));
    EventRange.requireNumber(highestEventNumber, 0);
  }

  /** Those of its page and its corrections. */
  public List<ShipmentRecord> allRecords() {
    List<ShipmentRecord> all = new ArrayList<>(page == null ? List.of() : page.shipments());
    all.addAll(corrections == null ? List.of() : corrections);
    return all;
  }
}
