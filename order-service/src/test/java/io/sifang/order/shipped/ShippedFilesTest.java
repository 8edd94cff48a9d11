package io.sifang.order.shipped;

import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.order.ApiOrder.unique;
import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.order.Clerk;
import io.sifang.order.intake.Placing;
import io.sifang.order.intake.Submission;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderDetails;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.routing.Fixtures;
import io.sifang.order.routing.Locator;
import io.sifang.order.shipped.layouts.UploadLayout;
import io.sifang.order.shipped.layouts.UploadLayouts;
import io.sifang.support.persistence.Sql;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ShippedFilesTest {
  private static final String LONG_REFERENCE = "2612300000000000001";

  @Inject WarehouseReports reports;
  @Inject ShippedFiles files;
  @Inject UploadLayouts layouts;
  @Inject Placing placing;
  @Inject Locator locator;
  @Inject Sql sql;

  private final String shop = unique("shop");

  private JsonPath place(String reference) {
    return anOrder()
        .withReference(reference)
        .of(new Item(unique("TEA"), 1, null, "L-1"), new Item("CUP", 2, null, "L-2"))
        .placeAs(asOperator().queryParam("shop", shop));
  }

  private JsonPath shipped(String reference, String number) {
    JsonPath order = place(reference);
    report(order, 0, new Tracking("顺丰", number));
    return order;
  }

  private void report(JsonPath order, int parcel, Tracking tracking) {
    Region region = new Region(order.getString("shipments[" + parcel + "].region"));
    int number = reports.nextNumber();
    reports.send(
        plainEvent(
            order.getUUID("shipments[" + parcel + "].id"),
            order.getUUID("id"),
            shop,
            region,
            region,
            ShipmentStatus.SHIPPED,
            number,
            number,
            null,
            tracking,
            null,
            List.of()));
  }

  private Response download(String query) {
    Response response = asOperator().get("/exports/shipped?shop=" + shop + "&" + query);
    assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
    return response;
  }

  /** The rows of a CSV file below its header. */
  private static List<String> rowsOf(Response file) {
    return file.asString().replace("\t", "").replace("\"", "").lines().skip(1).toList();
  }

  private List<String> next() {
    return rowsOf(download("layout=youzan"));
  }

  @Test
  void eachParcelComesOnceAndACorrectedNumberComesAgain() {
    JsonPath first = shipped("A", "SF1000000000001");
    place("UNSHIPPED");
    assertThat(next()).containsExactly("A,顺丰速运,SF1000000000001");
    assertThat(next()).isEmpty();

    report(first, 0, new Tracking("zto", "75000000000001"));
    JsonPath second = shipped("B", "SF1000000000002");
    report(second, 0, new Tracking("跨越", "KY1000003"));

    assertThat(next()).containsExactly("A,中通快递,75000000000001", "B,跨越,KY1000003");
    assertThat(next()).isEmpty();
    assertThat(
            sql.query(
                "SELECT FROM audit_log a WHERE a::text LIKE ?", row -> true, "%" + shop + "%"))
        .hasSize(2);
  }

  @Test
  void aCursorGivesTheSameParcelsAgainAndMovesNothing() {
    shipped("A", "SF1000000000001");
    String cursor = download("layout=youzan&cursor=start").header("Next-Cursor");
    shipped("B", "SF1000000000002");
    asOperator().head("/exports/shipped?layout=youzan&shop=" + shop).then().statusCode(200);

    for (int tries = 0; tries < 2; tries++) {
      assertThat(rowsOf(download("layout=youzan&cursor=" + cursor)))
          .singleElement()
          .asString()
          .startsWith("B,");
    }
    assertThat(next()).hasSize(2);
    asOperator().get("/exports/shipped?cursor=yesterday").then().statusCode(422);
    asOperator()
        .get("/exports/shipped?layout=ebay")
        .then()
        .statusCode(422)
        .body("detail", containsString("taobao"));
  }

  @Test
  void aParcelWhoseCommitIsOvertakenIsNotPassedOver() throws Exception {
    JsonPath slow = place("SLOW");
    JsonPath fast = place("FAST");
    CountDownLatch hasBegun = new CountDownLatch(1);
    CountDownLatch mayCommit = new CountDownLatch(1);
    CompletableFuture<Void> older =
        CompletableFuture.runAsync(
            () ->
                QuarkusTransaction.requiringNew()
                    .call(
                        () -> {
                          sql.query("SELECT pg_current_xact_id()", row -> true);
                          hasBegun.countDown();
                          mayCommit.await();
                          report(slow, 0, new Tracking("SF", "SF1000000000001"));
                          return true;
                        }));
    hasBegun.await();
    report(fast, 0, new Tracking("SF", "SF1000000000002"));

    List<String> rows = new ArrayList<>(next());
    mayCommit.countDown();
    older.get();
    rows.addAll(next());

    assertThat(rows)
        .extracting(row -> row.substring(0, 4))
        .containsExactlyInAnyOrder("SLOW", "FAST");
  }

  @Test
  void callersAtTheSameTimeShareNoParcel() {
    IntStream.range(0, 3).forEach(i -> shipped("R" + i, "SF100000000000" + i));

    List<CompletableFuture<List<String>>> calls =
        IntStream.range(0, 4)
            .mapToObj(
                i -> CompletableFuture.supplyAsync(this::next, work -> new Thread(work).start()))
            .toList();

    assertThat(calls.stream().flatMap(call -> call.join().stream()))
        .hasSize(3)
        .doesNotHaveDuplicates();
  }

  @Test
  void aFileThatWasNotSentWholeIsOfferedAgain() throws InterruptedException {
    UploadLayouts.Named youzan = layouts.find("youzan").orElseThrow();
    shipped("FAILED", "SF1000000000001");
    ShippedFile failed =
        requireNonNull(files.next(Optional.of(shop), youzan, Instant.EPOCH, "test").file());
    shipped("KILLED", "SF1000000000002");
    ShippedFile killed =
        requireNonNull(files.next(Optional.of(shop), youzan, Instant.EPOCH, "test").file());
    assertThat(next()).isEmpty();

    files.notSent(failed);
    assertThat(next()).singleElement().asString().startsWith("FAILED,");
    sql.update(
        "UPDATE shipped_files SET due_again_at = due_again_at - interval '2 minutes' WHERE id = ?",
        killed.id());
    assertThat(next()).singleElement().asString().startsWith("KILLED,");

    await()
        .until(
            () ->
                asOperator()
                    .get("/exports/shipped/files?shop=" + shop)
                    .jsonPath()
                    .getList("items.sent")
                    .equals(List.of(true, true)));
    assertThat(next()).isEmpty();
    assertThat(rowsOf(asOperator().get("/exports/shipped/files/" + failed.id()))).hasSize(1);
  }

  @Test
  void theParcelsOfACallerWhoHangsUpComeWithTheNextCall() throws IOException {
    shipped("A", "SF1000000000001");
    String call =
        "GET /exports/shipped?layout=youzan&shop=%s HTTP/1.1\r\nHost: sifang\r\nAuthorization: Bearer operator:ops\r\n\r\n";

    QuarkusTransaction.begin();
    try (Socket caller = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
      sql.update("LOCK TABLE shipped_files");
      caller.getOutputStream().write(call.formatted(shop).getBytes(UTF_8));
      await()
          .until(
              () ->
                  !sql.query(
                          "SELECT FROM pg_locks WHERE relation = 'shipped_files'::regclass AND NOT granted",
                          row -> true)
                      .isEmpty());
      caller.shutdownOutput();
      assertThat(caller.getInputStream().readAllBytes()).isEmpty();
    } finally {
      QuarkusTransaction.commit();
    }
    await()
        .until(
            () ->
                !asOperator()
                    .get("/exports/shipped/files?shop=" + shop)
                    .jsonPath()
                    .getList("items")
                    .isEmpty());

    await().until(() -> next().size() == 1);
  }

  @Test
  void whatAFirstDownloadPassesOverStaysOutEvenIfThatWasEmpty() {
    shipped("HISTORY", "SF1000000000001");
    assertThat(rowsOf(download("layout=youzan&shippedAfter=2999-01-01T00:00:00Z"))).isEmpty();

    shipped("NEW", "SF1000000000002");

    assertThat(next()).singleElement().asString().startsWith("NEW,");
  }

  @Test
  void aShopGetsOnlyItsOwn() {
    shipped("MINE", "SF1000000000001");
    String file = download("layout=youzan").header("Content-Location");

    asShop("silk").get(file).then().statusCode(404);
    asShop("silk").get("/exports/shipped?shop=" + shop).then().statusCode(403);
    assertThat(asShop("silk").get("/exports/shipped?cursor=start").asString()).doesNotContain(shop);
    assertThat(asShop("silk").get("/exports/shipped/files").asString()).doesNotContain(shop);
    assertThat(asOperator().get("/exports/shipped?cursor=start").asString())
        .contains("MINE,顺丰,SF1000000000001," + shop);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "&format=xls"})
  void aWorkbookHasEveryNumberAsText(String format) throws IOException {
    report(place(LONG_REFERENCE), 0, new Tracking("STO", "077300000000001"));

    List<String> cells = new ArrayList<>();
    try (Workbook book =
        WorkbookFactory.create(download("layout=pinduoduo" + format).asInputStream())) {
      book.getSheetAt(0)
          .forEach(
              row ->
                  row.forEach(
                      cell ->
                          cells.add(
                              cell.getCellType() == CellType.STRING
                                  ? cell.getStringCellValue()
                                  : "no text")));
    }

    assertThat(cells)
        .containsExactly(
            "订单号",
            "快递公司",
            "快递单号",
            "order_sn",
            "shipping_name",
            "shipping_sn",
            LONG_REFERENCE,
            "申通快递",
            "077300000000001");
  }

  @Test
  void anAdjustedLayoutHasItsOwnColumnsCarriersAndLimit() {
    String name = shop.substring(0, 20);
    String layout =
        """
        {"format": "CSV", "maxRows": 3, "carriers": {"SF": "467"}, "columns": [
          {"header": "子订单", "field": "LINE_NUMBER"}, {"header": "快递", "field": "CARRIER_NAME"},
          {"header": "单号", "field": "TRACKING_NUMBER"}, {"header": "方式", "field": "FIXED_TEXT", "text": "快递发货"}]}
        """;
    asOperator()
        .body(layout.replace("TRACKING_NUMBER", "SHOP_NAME"))
        .put("/exports/layouts/" + name)
        .then()
        .statusCode(422);
    asShop("tea").body(layout).put("/exports/layouts/" + name).then().statusCode(403);
    asOperator()
        .body(layout)
        .put("/exports/layouts/" + name)
        .then()
        .statusCode(200)
        .header("ETag", "\"1\"");
    asOperator()
        .header("If-Match", "\"0\"")
        .body(layout.replace("467", "1"))
        .put("/exports/layouts/" + name)
        .then()
        .statusCode(412);
    shipped("A", "SF1000000000001");
    shipped("B", "SF1000000000002");

    Response first = download("layout=" + name);
    Response second = download("layout=" + name);

    assertThat(rowsOf(first))
        .containsExactly("L-1,467,SF1000000000001,快递发货", "L-2,467,SF1000000000001,快递发货");
    assertThat(rowsOf(second)).hasSize(2).allMatch(row -> row.contains("SF1000000000002"));
    assertThat(List.of(first.header("More-Parcels"), second.header("More-Parcels")))
        .containsExactly("true", "false");
    asOperator().delete("/exports/layouts/" + name).then().statusCode(204);
    asOperator().get("/exports/layouts/" + name).then().statusCode(404);
  }

  @Test
  void aSplitOrderHasARowForEachParcel() {
    Item here = new Item(unique("TEA"), 1);
    Item there = new Item(unique("CUP"), 1);
    reports.count("east", here.sku(), 1);
    reports.count("north", there.sku(), 1);
    JsonPath order =
        anOrder()
            .withReference("SPLIT")
            .of(here, there)
            .placeAs(asOperator().queryParam("shop", shop));

    report(order, 0, new Tracking("SF", "SF1000000000001"));
    assertThat(next()).containsExactly("SPLIT,顺丰速运,SF1000000000001");
    report(order, 1, new Tracking("SF", "SF1000000000002"));
    assertThat(next()).containsExactly("SPLIT,顺丰速运,SF1000000000002");
  }

  @Test
  void aReshipmentGoesUnderTheReferenceThatTheMarketplaceKnows() {
    JsonPath first = shipped("LOST", "SF1000000000001");
    next();
    OrderDetails follows =
        new OrderDetails(null, null, null, null, null, null, first.getUUID("id"));
    OrderContent content =
        new OrderContent(
            new Recipient("张三", "13800000000"),
            Address.of(Fixtures.HANGZHOU),
            List.of(new Item("CUP", 1)),
            follows);
    UUID again =
        placing
            .place(
                List.of(
                    new Submission(
                        new OrderKey(shop, "LOST-R"),
                        content,
                        locator.survey(content.address()),
                        "test")))
            .get(0)
            .order()
            .id();

    report(
        asOperator().get("/orders/" + again).jsonPath(), 0, new Tracking("SF", "SF1000000000002"));

    assertThat(next()).containsExactly("LOST,顺丰速运,SF1000000000002");
    assertThat(rowsOf(download("cursor=start&shippedAfter=2999-01-01T00:00:00Z"))).isEmpty();
  }

  @Test
  void parcelsAreFoundBehindManyOtherSteps() {
    JsonPath order = shipped("EARLY", "SF1000000000001");
    sql.update(
        """
        INSERT INTO steps (order_id, at, version, shop, reference, actor, event, why, status)
        SELECT ?, now(), 100 + n, ?, 'EARLY', 'test', 'FLAGGED', '', 'SHIPPED' FROM generate_series(1, 5100) n
        """,
        order.getUUID("id"),
        shop);
    shipped("LATE", "SF1000000000002");

    List<String> rows = next();
    sql.update("DELETE FROM steps WHERE order_id = ? AND version > 100", order.getUUID("id"));

    assertThat(rows).hasSize(2);
  }

  @Test
  void thePageOffersOneFileUntilItIsDownloaded() {
    Clerk clerk = new Clerk("operator:ops");
    shipped("A", "SF1000000000001");
    Map<String, String> form = Map.of("shop", shop, "layout", "youzan", "shippedAfter", "");

    clerk.submit("/console/shipped", form);
    clerk.submit("/console/shipped", form);

    List<String> ids =
        asOperator().get("/exports/shipped/files?shop=" + shop).jsonPath().getList("items.id");
    assertThat(ids).hasSize(1);
    assertThat(clerk.page("/console/shipped"))
        .contains("Not downloaded yet", "/console/shipped/files/" + ids.get(0));
    assertThat(clerk.page("/console/shipped/files/" + ids.get(0))).contains("SF1000000000001");
    await()
        .until(
            () ->
                asOperator()
                    .get("/exports/shipped/files?shop=" + shop)
                    .jsonPath()
                    .getBoolean("items[0].sent"));
    assertThat(next()).isEmpty();
  }

  @Test
  void thePageAdjustsABuiltInLayoutAndDropsTheChanges() {
    Clerk clerk = new Clerk("operator:ops");
    String version =
        Clerk.hiddenValuesOf("version", clerk.page("/console/shipped/layout?name=jd")).get(0);
    UploadLayout builtIn = layouts.find("jd").orElseThrow().layout();

    clerk.submit(
        "/console/shipped/layout",
        Map.of(
            "name",
            "jd",
            "version",
            version,
            "format",
            "XLS",
            "maxRows",
            500,
            "carriers",
            "顺丰 = 1\r\n",
            "header",
            List.of("单", "号"),
            "subheader",
            List.of("", ""),
            "field",
            List.of("REFERENCE", "TRACKING_NUMBER"),
            "text",
            List.of("", "")));

    String page = clerk.page("/console/shipped/layout?name=jd");
    assertThat(page).contains("顺丰=1", "value=\"号\"");
    clerk.submit(
        "/console/shipped/layout/removal",
        Map.of("name", "jd", "version", Clerk.hiddenValuesOf("version", page).get(0)));
    assertThat(layouts.find("jd").orElseThrow().layout()).isEqualTo(builtIn);
    assertThat(clerk.page("/console/shipped/layout")).contains("New layout");
  }
}
