package io.sifang.order.recovery;

import static java.util.stream.Collectors.toSet;

import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.orders.persistence.RebuildQueries;
import io.sifang.order.recovery.persistence.LateReports;
import io.sifang.order.recovery.persistence.LateReports.LateReport;
import io.sifang.order.returns.persistence.ReturnTable;
import io.sifang.order.warehouses.capacity.StockHint;
import io.sifang.order.warehouses.state.persistence.StockHintTable;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the order database knows of one warehouse, a page at a time, to mend that warehouse. */
@Singleton
class WarehousePages {
  private static final String SHIPMENTS_AFTER = "shipments:";
  private static final String RETURNS_AFTER = "returns:";
  private static final String COUNTS_AFTER = "counts:";
  private static final UUID BEFORE_ALL = new UUID(0, 0);
  private static final int RETURNS_IN_PAGE = 1_000;
  private static final int COUNTS_IN_PAGE = 1_000;

  private final Orders orders;
  private final RebuildQueries queries;
  private final StockHintTable hints;
  private final ReturnTable returns;
  private final LateReports lateReports;

  WarehousePages(
      Orders orders,
      RebuildQueries queries,
      StockHintTable hints,
      ReturnTable returns,
      LateReports lateReports) {
    this.orders = orders;
    this.queries = queries;
    this.hints = hints;
    this.returns = returns;
    this.lateReports = lateReports;
  }

  ComparisonQuestion.Page at(String cursor, Region warehouse) {
    if (cursor.startsWith(COUNTS_AFTER)) {
      return counts(cursor, warehouse);
    } else if (cursor.startsWith(RETURNS_AFTER)) {
      return erasedReturns(cursor, warehouse);
    }
    return shipments(cursor, warehouse);
  }

  /** The shipments of as many late reports as fit one question. Null if there are none. */
  @Nullable List<ShipmentRecord> correctionsIn(long question, Region warehouse) {
    List<LateReport> waiting = lateReports.oldestOf(warehouse, ShipmentRecord.MAX_IN_PAGE);
    if (waiting.isEmpty()) {
      return null;
    }
    List<Order> found = orders.withIds(waiting.stream().map(LateReport::orderId).collect(toSet()));
    List<Order> told = fittingOnePage(found, warehouse);
    Set<UUID> left = found.stream().skip(told.size()).map(Order::id).collect(toSet());
    lateReports.toldIn(
        warehouse,
        waiting.stream().filter(one -> !left.contains(one.orderId())).toList(),
        question);
    return recordsOf(told, warehouse);
  }

  private ComparisonQuestion.Page shipments(String cursor, Region warehouse) {
    UUID after =
        cursor.startsWith(SHIPMENTS_AFTER)
            ? UUID.fromString(cursor.substring(SHIPMENTS_AFTER.length()))
            : BEFORE_ALL;
    RebuildQueries.Stretch stretch =
        queries.ordersSentTo(warehouse, after, ShipmentRecord.MAX_IN_PAGE);
    // Copies, or the corrections of the same question would get these again from the session.
    List<Order> found = orders.copiesOf(stretch.orderIds());
    List<Order> told = fittingOnePage(found, warehouse);
    UUID last = told.size() < found.size() ? told.get(told.size() - 1).id() : stretch.last();
    return new ComparisonQuestion.Page(
        cursor,
        last == null ? RETURNS_AFTER + BEFORE_ALL : SHIPMENTS_AFTER + last,
        recordsOf(told, warehouse),
        null,
        List.of());
  }

  /** An order's shipments go together, so the page ends with the order that fills it. */
  private static List<Order> fittingOnePage(List<Order> found, Region warehouse) {
    List<ShipmentRecord> records = new ArrayList<>();
    int size = 0;
    while (size < found.size() && ShipmentRecord.firstPageOf(records).size() == records.size()) {
      records.addAll(found.get(size++).recordsFor(warehouse));
    }
    return found.subList(0, size);
  }

  private static List<ShipmentRecord> recordsOf(List<Order> told, Region warehouse) {
    return told.stream().flatMap(order -> order.recordsFor(warehouse).stream()).toList();
  }

  private ComparisonQuestion.Page erasedReturns(String cursor, Region warehouse) {
    List<ParcelReturn> page =
        returns.after(UUID.fromString(cursor.substring(RETURNS_AFTER.length())), RETURNS_IN_PAGE);
    return new ComparisonQuestion.Page(
        cursor,
        page.size() < RETURNS_IN_PAGE
            ? COUNTS_AFTER
            : RETURNS_AFTER + page.get(page.size() - 1).id(),
        List.of(),
        page.stream()
            .filter(back -> back.warehouse().equals(warehouse) && back.wasErased())
            .map(ParcelReturn::shipmentId)
            .toList(),
        List.of());
  }

  private ComparisonQuestion.Page counts(String cursor, Region warehouse) {
    List<StockHint> page =
        hints.reportedBy(warehouse, cursor.substring(COUNTS_AFTER.length()), COUNTS_IN_PAGE);
    return new ComparisonQuestion.Page(
        cursor,
        page.size() < COUNTS_IN_PAGE ? null : COUNTS_AFTER + page.get(page.size() - 1).sku(),
        List.of(),
        null,
        page.stream()
            .map(
                hint ->
                    new ComparisonQuestion.Count(
                        hint.sku(),
                        hint.count().counted() ? hint.count().onHand() : null,
                        hint.count().version()))
            .toList());
  }
}
