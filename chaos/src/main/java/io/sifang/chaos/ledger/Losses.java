package io.sifang.chaos.ledger;

import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * What only a database knew at the moment when it was put back to a backup. This alone may be
 * missing afterwards. Everything else must be mended from the other side.
 */
public final class Losses {
  private final Set<String> orderIds = ConcurrentHashMap.newKeySet();
  private final Set<String> shipmentIds = ConcurrentHashMap.newKeySet();
  private final Set<String> returnedShipmentIds = ConcurrentHashMap.newKeySet();
  private final Map<String, Units> countErrors = new ConcurrentHashMap<>();
  private final Map<String, Integer> restores = new ConcurrentHashMap<>();
  private final Map<String, String> waybillOrders = new ConcurrentHashMap<>();
  private final List<Instant> orderDatabaseLostAt = new CopyOnWriteArrayList<>();

  /** These orders had been placed or changed since the backup, with no warehouse's answer yet. */
  public void ofOrderDatabase(Collection<String> unwitnessedOrderIds, Instant at) {
    orderIds.addAll(unwitnessedOrderIds);
    orderDatabaseLostAt.add(at);
  }

  /** The order service had not heard that these shipments were scanned or rejected. */
  public void ofWarehouse(String warehouse, Collection<String> unreportedShipmentIds) {
    restores.merge(warehouse, 1, Integer::sum);
    shipmentIds.addAll(unreportedShipmentIds);
  }

  /** The order service had not heard that a return of this shipment was booked. */
  public void ofReturn(String shipmentId) {
    returnedShipmentIds.add(shipmentId);
  }

  /** A warehouse had ordered a waybill for this shipment since its backup. */
  public void ofWaybill(String providersOrderId, String shipmentId) {
    waybillOrders.put(providersOrderId, shipmentId);
  }

  /** The shipment of each such order. */
  public Map<String, String> waybillOrders() {
    return Collections.unmodifiableMap(waybillOrders);
  }

  /** By so many units the warehouse's counts may be wrong, until somebody counts again. */
  public void ofCounts(String warehouse, Units units) {
    countErrors.merge(warehouse, units, Units::plus);
  }

  public boolean mayHaveTaken(Entry order) {
    return orderIds.contains(order.id());
  }

  /** An order whose call spanned the loss may have been stored twice, once in each life. */
  public boolean includes(Entry order) {
    return mayHaveTaken(order)
        || orderDatabaseLostAt.stream()
            .anyMatch(at -> order.sentAt().isBefore(at) && order.answeredAt().isAfter(at));
  }

  public boolean includes(Step step) {
    return (step.kind() == Step.Kind.RETURN ? returnedShipmentIds : shipmentIds)
        .contains(step.target());
  }

  public int restoresOf(String warehouse) {
    return restores.getOrDefault(warehouse, 0);
  }

  public int countError(String warehouse, String sku) {
    return countErrors.getOrDefault(warehouse, Units.NONE).count(sku);
  }

  public String summary() {
    return "%,d orders, %,d scans or rejections and %,d waybills were known only to a database that was lost"
        .formatted(orderIds.size(), shipmentIds.size(), waybillOrders.size());
  }
}
