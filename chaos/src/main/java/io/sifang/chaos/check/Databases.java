package io.sifang.chaos.check;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sifang.chaos.check.Snapshot.Order;
import io.sifang.chaos.check.Snapshot.Parked;
import io.sifang.chaos.check.Snapshot.Returned;
import io.sifang.chaos.check.Snapshot.Sent;
import io.sifang.chaos.check.Snapshot.Stock;
import io.sifang.chaos.check.Snapshot.Stored;
import io.sifang.chaos.ledger.Label;
import io.sifang.chaos.ledger.Units;
import io.sifang.chaos.rig.Rig;
import io.sifang.stack.Service;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the tables themselves, so that no service vouches for its own work. */
public final class Databases {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String LABEL =
      "reference, recipient->>'name' AS name, recipient->>'phone' AS phone, address->>'text' AS text";
  private static final String DIGEST =
      """
      SELECT coalesce(sum(hashtext(id || status)), 0) FROM shipments
      WHERE status NOT IN ('CANCELLED', 'REJECTED')
      """;

  private final Rig rig;

  private interface Row<T> {
    T read(ResultSet row) throws SQLException, IOException;
  }

  public Databases(Rig rig) {
    this.rig = rig;
  }

  /** A cheap look, which spares a busy system the reading of a whole snapshot. */
  public boolean seemToAgree() {
    if (!ordersWithOpenRequests().isEmpty()) {
      return false;
    }
    return number(Service.ORDERS, DIGEST)
        == Service.REGIONS.stream()
            .mapToLong(r -> number(Service.nameOfWarehouse(r), DIGEST))
            .sum();
  }

  /** The first few. */
  public List<String> ordersWithOpenRequests() {
    return query(
        Service.ORDERS,
        "SELECT order_id FROM shipments WHERE asked_at IS NOT NULL LIMIT 5",
        row -> row.getString(1));
  }

  /** How often the request was sent that was sent most often. */
  public long maxTries() {
    return number(Service.ORDERS, "SELECT coalesce(max(times_asked), 0) FROM shipments");
  }

  public Snapshot read() {
    List<Stored> stored = new ArrayList<>();
    List<Stock> stock = new ArrayList<>();
    List<Returned> entered = new ArrayList<>();
    for (String region : Service.REGIONS) {
      stored.addAll(storedAt(region));
      stock.addAll(stockAt(region));
      entered.addAll(returnsAt(region));
    }
    return new Snapshot(orders(), sent(), stored, stock, entered, bookedReturns(), parked());
  }

  /** The provider's side is read first, since a warehouse stores an order before it makes it. */
  public WaybillCheck.Waybills waybills() {
    List<WaybillCheck.Issued> issued =
        Service.REGIONS.stream()
            .flatMap(region -> rig.accountOf(region).waybills().stream())
            .map(it -> new WaybillCheck.Issued(it.orderId(), it.number(), it.live()))
            .toList();
    return new WaybillCheck.Waybills(
        issued, Service.REGIONS.stream().flatMap(region -> waybillsAt(region).stream()).toList());
  }

  public List<WaybillCheck.Wanted> waybillsAt(String region) {
    return query(
        Service.nameOfWarehouse(region),
        """
        SELECT id, provider_order_id, shipment_id,
          CASE WHEN state IN ('LIVE', 'USED') THEN number END
        FROM waybills
        """,
        row ->
            new WaybillCheck.Wanted(
                row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
  }

  private List<Order> orders() {
    return query(
        Service.ORDERS,
        "SELECT id, status, hold->>'reason', items, cancelled_units, " + LABEL + " FROM orders",
        row ->
            new Order(
                row.getString(1),
                labelOf(row),
                unitsOf(row).beyond(unitsIn(row.getString("cancelled_units"))),
                row.getString(2),
                row.getString(3)));
  }

  List<Sent> sent() {
    return query(
        Service.ORDERS,
        "SELECT id, order_id, warehouse, status, items FROM shipments",
        row ->
            new Sent(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                unitsOf(row)));
  }

  List<Stored> storedAt(String region) {
    return query(
        Service.nameOfWarehouse(region),
        "SELECT id, order_id, status, items, held, "
            + LABEL
            + ", json_array_length(rejection->'lacking') > 0 AS lacked_stock FROM shipments",
        row ->
            new Stored(
                row.getString(1),
                row.getString(2),
                region,
                row.getString(3),
                unitsOf(row),
                labelOf(row),
                row.getBoolean("lacked_stock"),
                row.getBoolean("held")));
  }

  List<Stock> stockAt(String region) {
    return query(
        Service.nameOfWarehouse(region),
        "SELECT sku, on_hand, reserved FROM stock",
        row -> new Stock(region, row.getString(1), row.getLong(2), row.getLong(3)));
  }

  List<Returned> returnsAt(String region) {
    return query(
        Service.nameOfWarehouse(region),
        """
        SELECT parcel_return, answer IS NULL FROM parcel_returns
        WHERE answer IS NULL OR answer->>'verdict' IN ('GRANTED', 'ALREADY_COUNTED')
        """,
        Databases::returnOf);
  }

  List<Returned> bookedReturns() {
    return query(
        Service.ORDERS,
        "SELECT parcel_return, false FROM parcel_returns WHERE verdict = 'ALREADY_COUNTED'",
        Databases::returnOf);
  }

  private static Returned returnOf(ResultSet row) throws SQLException, IOException {
    JsonNode it = JSON.readTree(row.getString(1));
    JsonNode items = it.path("items");
    return new Returned(
        it.path("shipmentId").asText(),
        it.path("reference").asText(),
        it.path("warehouse").asText(),
        Units.in(items),
        Units.in(items.valueStream().filter(item -> item.path("sellable").asBoolean()).toList()),
        row.getBoolean(2));
  }

  private List<Parked> parked() {
    return query(
        Service.ORDERS,
        "SELECT body, cause FROM parked",
        row -> new Parked(new String(row.getBytes(1), StandardCharsets.UTF_8), row.getString(2)));
  }

  /** The steps of an order, oldest first. None if there is no such order. */
  public List<String> historyOf(UUID orderId) {
    return query(
        Service.ORDERS,
        """
        SELECT concat_ws(' ', version, to_char(at, 'HH24:MI:SS.MS'), event, region)
        FROM steps WHERE order_id = '%s' ORDER BY version
        """
            .formatted(orderId),
        row -> row.getString(1));
  }

  private static Label labelOf(ResultSet row) throws SQLException {
    return new Label(
        row.getString("reference"),
        row.getString("name"),
        row.getString("phone"),
        row.getString("text"));
  }

  private static Units unitsOf(ResultSet row) throws SQLException, IOException {
    return unitsIn(row.getString("items"));
  }

  private static Units unitsIn(@Nullable String lines) throws IOException {
    return lines == null ? Units.NONE : Units.in(JSON.readTree(lines));
  }

  /** The warehouses that the order database has as paused. */
  public List<String> paused() {
    return query(
        Service.ORDERS,
        "SELECT key FROM board, json_each(workloads::json) WHERE value->>'paused' = 'true'",
        row -> row.getString(1));
  }

  Map<String, Long> numbersByName(String service, String sql) {
    return query(service, sql, row -> Map.entry(row.getString(1), row.getLong(2))).stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private long number(String service, String sql) {
    return query(service, sql, row -> row.getLong(1)).get(0);
  }

  private <T> List<T> query(String service, String sql, Row<T> reader) {
    try (Connection connection = rig.connectTo(service);
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(sql)) {
      List<T> rows = new ArrayList<>();
      while (row.next()) {
        rows.add(reader.read(row));
      }
      return rows;
    } catch (SQLException | IOException e) {
      throw new IllegalStateException("Cannot read the database of " + service + ": " + e, e);
    }
  }
}
