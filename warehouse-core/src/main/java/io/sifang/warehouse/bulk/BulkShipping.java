package io.sifang.warehouse.bulk;

import io.sifang.support.tables.TableUpload;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.problems.Problem;
import io.sifang.support.web.problems.Problems;
import io.sifang.warehouse.carriers.Carriers;
import io.sifang.warehouse.shipments.Fulfilment;
import io.sifang.warehouse.shipments.LabelledParcel;
import io.sifang.warehouse.shipments.ShipmentOutcome;
import io.sifang.warehouse.shipments.persistence.ParcelReferences;
import io.sifang.warehouse.shipments.web.ShipmentProblems;
import io.sifang.warehouse.uploads.UploadSlot;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/** Ships the rows of one upload. Each has the checks of a scan, and a bad one fails alone. */
@Singleton
class BulkShipping {
  /** One transaction. A scan at a desk, or a cancel, waits for no more than this. */
  private static final int ROWS_AT_ONCE = 250;

  private final Fulfilment fulfilment;
  private final ParcelReferences references;
  private final Carriers carriers;
  private final UploadSlot slot;

  BulkShipping(
      Fulfilment fulfilment, ParcelReferences references, Carriers carriers, UploadSlot slot) {
    this.fulfilment = fulfilment;
    this.references = references;
    this.carriers = carriers;
    this.slot = slot;
  }

  List<LabelRow> rowsOf(TableUpload upload, boolean isJson)
      throws IOException, InterruptedException {
    return slot.read(
        upload,
        m -> m.tooManyLabels(),
        () ->
            isJson
                ? slot.jsonOf(upload, BulkRequest.class).rows()
                : LabelSheet.read(upload.files(), carriers));
  }

  /** If it fails midway, what has left stays so, and the same upload is safe to send again. */
  BulkResult ship(List<LabelRow> sent, boolean anyCarrier, String by) {
    List<LabelRow> rows = sent.stream().filter(row -> !row.hasNoLabel()).toList();
    ParcelFinder finder = new ParcelFinder(rows, references);
    SortedMap<Integer, BulkResult.Failure> failed = new TreeMap<>();
    Set<UUID> shipped = new HashSet<>();
    for (int from = 0; from < rows.size(); from += ROWS_AT_ONCE) {
      Map<Integer, LabelledParcel> scans = new LinkedHashMap<>();
      for (int i = from; i < Math.min(rows.size(), from + ROWS_AT_ONCE); i++) {
        LabelRow row = rows.get(i);
        ParcelFinder.Finding finding = finder.find(row);
        if (finding instanceof ParcelFinder.Found found) {
          scans.put(i, new LabelledParcel(found.id(), row.tracking(), anyCarrier));
        } else if (finding instanceof ParcelFinder.Unclear unclear) {
          failed.put(i, row.failure(unclear.why()));
        }
      }
      Iterator<ShipmentOutcome> outcomes =
          fulfilment.shipAll(List.copyOf(scans.values()), by).iterator();
      scans.forEach(
          (i, scan) ->
              refusalIn(outcomes.next())
                  .ifPresentOrElse(
                      why -> failed.put(i, rows.get(i).failure(why)),
                      () -> shipped.add(scan.shipmentId())));
    }
    return new BulkResult(shipped.size(), List.copyOf(failed.values()), sent.size() - rows.size());
  }

  /** A shut desk is no fault of a row, so the whole call gets its 503. */
  private static Optional<Phrase> refusalIn(ShipmentOutcome outcome) {
    if (outcome instanceof ShipmentOutcome.Done) {
      return Optional.empty();
    } else if (outcome instanceof ShipmentOutcome.DeskShut shut) {
      throw Problems.unavailable(m -> m.bulkStoppedMidway(shut.desk().phrase()));
    }
    return Optional.of(Problem.phraseOf(ShipmentProblems.problemOf(outcome)));
  }
}
