package io.sifang.benchmark.throughput.measurements;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.benchmark.throughput.load.Catalogue;
import io.sifang.benchmark.throughput.report.Json;
import io.sifang.benchmark.throughput.rig.Api;
import io.sifang.benchmark.throughput.rig.Sifang;
import io.sifang.benchmark.throughput.rig.TableReads;
import io.sifang.benchmark.throughput.runs.Spread;
import io.sifang.stack.Service;
import io.sifang.stack.Stack;
import io.sifang.stack.StackException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Every list and lookup on a full store, and what they did to the big tables.
 *
 * @param sequentialScans of each table of over a megabyte, during the calls
 * @param rowsRead likewise, by any kind of scan, since a walk along a whole index is no better
 */
public record Lookups(
    List<Timing> calls,
    Map<String, Long> sequentialScans,
    Map<String, Long> rowsRead,
    Timing zoneSimulation) {

  /** Who asks, then the path. Names in braces are filled in from a stored order. */
  private static final String CALLS =
      """
      operator /orders
      operator /orders?limit=1000
      operator /orders?status=ROUTED
      operator /orders?status=ACCEPTED
      operator /orders?status=ON_HOLD
      operator /orders?region=south
      operator /orders?region=south&status=SHIPPED
      operator /orders?reference={reference}
      operator /orders?phone={phone}
      operator /orders?hold=UNKNOWN_ADDRESS
      operator /orders?trackingNumber=SF0001
      operator /orders?attention=true
      operator /orders?q={reference}
      operator /orders?q={lastDigits}
      operator /orders?q=%E5%BC%A0
      operator /orders?q=nowhere
      operator /orders?q=1&status=CANCELLED
      operator /orders?sku={sku}
      operator /orders?sku=NO-SUCH-SKU
      operator /orders?placedBefore=2020-01-01T00:00:00Z
      operator /orders?late=true
      operator /orders?cursor={cursor}
      operator /orders/{order}
      operator /orders/{order}/history
      operator /warehouses
      operator /warehouses/east
      operator /zones
      operator /parked
      operator /reports
      operator /stock
      operator /stock/{sku}
      shop /orders
      shop /orders?status=ROUTED&region=south
      shop /orders?status=ON_HOLD
      shop /orders?region=south
      shop /orders?reference={reference}
      shop /orders?q={lastDigits}
      shop /orders/{order}
      shop /events
      shop /webhooks
      warehouse /shipments
      warehouse /shipments?limit=1000
      warehouse /shipments?status=ACCEPTED
      warehouse /shipments?status=SHIPPED
      warehouse /shipments?orderId={order}
      warehouse /shipments/{shipment}
      warehouse /floor
      warehouse /stock
      warehouse /stock?shortfall=true
      warehouse /stock/{sku}
      operator /console/overview
      operator /console/holds
      operator /console/orders
      operator /console/orders?status=ACCEPTED&region=west
      operator /console/orders?q={reference}
      operator /console/orders?q={phone}
      operator /console/orders/{order}
      operator /console/new
      operator /console/import
      operator /console/zones
      operator /console/reports
      operator /console/stock
      operator /console/parked
      operator /console/webhooks
      warehouse /console/shipments
      warehouse /console/shipments?q={reference}
      warehouse /console/waves
      warehouse /console/scan
      warehouse /console/shipments/{shipment}
      warehouse /console/stock
      """;

  private static final String WAREHOUSE = Service.nameOfWarehouse("east");
  private static final int REPEATS = 5;

  /** One call's first time, with cold code and caches, and its median. */
  public record Timing(String call, double firstMillis, double medianMillis) {}

  public static Lookups measure(Sifang sifang, Stack stack) {
    TrackedStock.stockUp(sifang, stack);
    Api operator = Api.asOperator(stack, Service.ORDERS).signedIn();
    Map<String, Api> callers =
        Map.of(
            "operator",
            operator,
            "shop",
            new Api(operator.url(), stack.keys().shop("demo")),
            "warehouse",
            Api.asOperator(stack, WAREHOUSE).signedIn());
    List<String> calls = filledIn(operator).lines().toList();

    TableReads before = TableReads.of(sifang, List.of(Service.ORDERS, WAREHOUSE));
    List<Timing> timings = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (String call : calls) {
      String[] words = call.split(" ", 2);
      try {
        timings.add(time(call, () -> requireNonNull(callers.get(words[0])).get(words[1])));
      } catch (StackException failure) {
        failures.add(failure.getMessage());
      }
    }
    TableReads reads = TableReads.of(sifang, List.of(Service.ORDERS, WAREHOUSE)).since(before);

    if (!failures.isEmpty()) {
      throw new StackException("Some calls failed: " + failures + ". The others read " + reads);
    }
    String zones = operator.get("/zones");
    String path = "/zones/simulate?orders=100000";
    Timing simulation = time(path, () -> operator.send("POST", path, "application/json", zones));
    return new Lookups(timings, reads.sequentialScans(), reads.rows(), simulation);
  }

  private static String filledIn(Api operator) {
    JsonNode page = Json.read(operator.get("/orders?region=east&limit=1"));
    JsonNode order = page.at("/items/0");
    return CALLS
        .replace("{cursor}", page.path("next").asText())
        .replace("{order}", order.path("id").asText())
        .replace("{reference}", order.path("reference").asText())
        .replace("{phone}", order.at("/recipient/phone").asText())
        .replace("{lastDigits}", order.at("/recipient/phone").asText().substring(7))
        .replace("{shipment}", order.at("/shipments/0/id").asText())
        .replace("{sku}", Catalogue.TRACKED.hotSku());
  }

  static Timing time(String name, Runnable call) {
    double[] millis = new double[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
      long start = System.nanoTime();
      call.run();
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    double median = Spread.of(Arrays.stream(millis)).orElseThrow().median();
    System.out.printf("  %8.1f ms (first %8.1f)  %s%n", median, millis[0], name);
    return new Timing(name, millis[0], median);
  }
}
