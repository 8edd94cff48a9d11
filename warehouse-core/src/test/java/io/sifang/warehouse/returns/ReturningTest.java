package io.sifang.warehouse.returns;

import static io.sifang.testing.RealServers.asWarehouse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.startsWith;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.Mark;
import io.sifang.model.message.Message;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.ReturnAnswered;
import io.sifang.model.message.ReturnAnswered.Verdict;
import io.sifang.model.message.ReturnBooked;
import io.sifang.model.message.ReturnRequested;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.privacy.OrdersErased;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import io.sifang.warehouse.returns.persistence.ReturnTable;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ReturningTest extends InTheWarehouse {
  private final ShipmentRequested request = request(new Item(tea, 3), new Item(cup, 1));

  @Inject ReturnTable table;
  @Inject ReturnErasure erasure;
  @Inject Epochs epochs;

  @Test
  void onlySellableUnitsGoBackOnTheShelfAndOnlyOnce() {
    count(tea, 5);
    send();
    Object[] items = {line(tea.toLowerCase(Locale.ROOT), 2, true), line(tea, 1, false)};

    answered(Verdict.GRANTED, List.of(), "R-1", items)
        .statusCode(200)
        .body("state", is("BOOKED"))
        .body("items[0].sku", is(tea));
    receive(answer(Verdict.GRANTED, List.of()));
    book("R-1", items).statusCode(200);

    assertThat(stockOf(tea)).isEqualTo("4/0");
    assertThat(events(ReturnBooked.class)).hasSize(1);
    asWarehouse("east").get("/stock/" + tea + "/movements").then().body(containsString("RETURNED"));
  }

  @Test
  void whatThisWarehouseKnowsToBeWrongIsRefusedWithoutAsking() {
    receive(request);
    book("R-1", line(tea, 1, true)).statusCode(409).body("state", is("ACCEPTED"));
    ship(request).statusCode(200);
    answered(Verdict.GRANTED, List.of(), "R-1", line(tea, 2, true)).statusCode(200);

    book("R-2", line(tea, 1, true), line(tea, 1, false))
        .statusCode(409)
        .body("detail", containsString(tea + " × 1"));
    book("R-2", line("OTHER", 1, true)).statusCode(409);
    book("R-1", line(tea, 2, false)).statusCode(409).body("code", is("returnReferenceUsed"));
    book("R-2", line(tea, 0, true)).statusCode(422);
    book("R-2", Map.of("sku", tea, "quantity", 1))
        .statusCode(422)
        .body("errors[0].pointer", is("/items/0/sellable"));
    book("R-2").statusCode(422);
    book("\u00a0", line(tea, 1, true)).statusCode(422);
    for (String withPhone :
        List.of(
            "13800000000",
            "张三 138-0000-0000",
            "退货+86１３８００００００００",
            "RMA-13800000000",
            "Li Wei 138 0000 0000",
            "2041 13800000000")) {
      book(withPhone, line(tea, 1, true))
          .statusCode(422)
          .body("errors[0].code", is("referenceHasAPhone"));
    }

    assertThat(table.of(request.shipmentId())).hasSize(1);
  }

  @Test
  void anotherWarehousesParcelStartsACountOnlyOfWhatIsCountedElsewhere() {
    answered(Verdict.GRANTED, List.of(tea), "R-1", line(tea, 2, true), line(cup, 1, true))
        .statusCode(200);

    assertThat(stockOf(tea)).isEqualTo("2/0");
    asWarehouse("east").get("/stock/" + cup).then().statusCode(404);
  }

  @Test
  void aRefusedReturnAddsNothingAndFreesItsReference() {
    count(tea, 5);

    answered(Verdict.NOT_SHIPPED, List.of(), "R-1", line(tea, 1, true)).statusCode(404);
    answered(Verdict.TOO_MANY, List.of(), "R-1", line(tea, 9, true)).statusCode(409);
    answered(Verdict.GRANTED, List.of(), "R-1", line(tea, 1, true)).statusCode(200);

    assertThat(stockOf(tea)).isEqualTo("6/0");
    asWarehouse("east")
        .get("/returns?shipmentId=" + request.shipmentId())
        .then()
        .body("items.state", is(List.of("BOOKED", "REFUSED", "REFUSED")));
  }

  @Test
  void aReturnThatARestoreMadeItForgetIsNotAddedAgain() {
    count(tea, 5);

    answered(Verdict.ALREADY_COUNTED, List.of(), "R-1", line(tea, 1, true)).statusCode(200);

    assertThat(stockOf(tea)).isEqualTo("5/0");
    assertThat(events(ReturnBooked.class)).isEmpty();
  }

  @Test
  void withoutAnAnswerItWaitsAndIsAskedAgainAndItsLostEventIsRepeated() {
    count(tea, 5);
    book("R-1", line(tea, 1, true)).statusCode(202).body("state", is("WAITING"));
    assertThat(stockOf(tea)).isEqualTo("5/0");

    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of()));
    await().until(() -> questions().size() == 2);
    receive(answer(Verdict.GRANTED, List.of()));
    long lost = events(ReturnBooked.class).get(0).eventNumber();
    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of(new EventRange(lost, lost))));

    assertThat(events(ReturnBooked.class)).hasSize(2);
    assertThat(stockOf(tea)).isEqualTo("6/0");
  }

  @Test
  void anErasedReferenceLeavesTheLedgerAndStillKnowsItsRepeat() {
    count(tea, 5);
    send();
    answered(Verdict.GRANTED, List.of(), "张三的退货", line(tea, 1, true)).statusCode(200);

    QuarkusTransaction.requiringNew()
        .run(() -> erasure.ordersErased(new OrdersErased(List.of(request.orderId()))));

    book("张三的退货", line(tea, 1, true)).statusCode(200).body("reference", startsWith("erased-"));
    book("张三的退货", line(tea, 2, true)).statusCode(409);
    assertThat(stockOf(tea)).isEqualTo("3/0");
    asWarehouse("east")
        .get("/stock/" + tea + "/movements")
        .then()
        .body("items[0].reference", startsWith("erased-"));
  }

  @Test
  void mendingErasesTheReferenceOfAnotherWarehousesParcelOnlyIfItsOrderIsErased() {
    answered(Verdict.GRANTED, List.of(), "张三的退货", line(tea, 1, false)).statusCode(200);

    goBackAndMend(List.of(UUID.randomUUID()));
    book("张三的退货", line(tea, 1, false)).statusCode(200).body("reference", is("张三的退货"));

    goBackAndMend(List.of(request.shipmentId()));
    book("张三的退货", line(tea, 1, false)).statusCode(200).body("reference", startsWith("erased-"));
  }

  private void goBackAndMend(List<UUID> erasedReturns) {
    UUID epoch = epochs.wentBack().id();
    ComparisonQuestion.Page page =
        new ComparisonQuestion.Page(
            ComparisonQuestion.Page.FIRST, null, List.of(), erasedReturns, List.of());
    ComparisonQuestion question =
        new ComparisonQuestion(
            new Mark(UUID.randomUUID(), 1),
            epoch,
            List.of(),
            0,
            false,
            null,
            page,
            null,
            null,
            null,
            null,
            null);
    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of(), true, question));
  }

  private void send() {
    receive(request);
    ship(request).statusCode(200);
  }

  private static Object line(String sku, int quantity, boolean sellable) {
    return Map.of("sku", sku, "quantity", quantity, "sellable", sellable);
  }

  private ValidatableResponse book(String reference, Object... items) {
    return step(request, "return", Map.of("reference", reference, "items", List.of(items)));
  }

  /** Plays the order service while the call waits. */
  private ValidatableResponse answered(
      Verdict verdict, List<String> tracked, String reference, Object... items) {
    int before = questions().size();
    CompletableFuture<ValidatableResponse> call =
        CompletableFuture.supplyAsync(() -> book(reference, items));
    await().pollInterval(Duration.ofMillis(10)).until(() -> questions().size() > before);
    receive(answer(verdict, tracked));
    return call.join();
  }

  private List<ReturnRequested> questions() {
    return Message.only(ReturnRequested.class, reportsSoFar()).stream()
        .filter(question -> question.parcelReturn().shipmentId().equals(request.shipmentId()))
        .toList();
  }

  private ReturnAnswered answer(Verdict verdict, List<String> tracked) {
    List<ReturnRequested> asked = questions();
    return new ReturnAnswered(
        EAST, asked.get(asked.size() - 1).parcelReturn().id(), verdict, request.items(), tracked);
  }
}
