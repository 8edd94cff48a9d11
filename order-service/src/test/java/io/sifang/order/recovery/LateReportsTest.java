package io.sifang.order.recovery;

import static io.sifang.order.warehouses.TestWarehouses.WUHAN;
import static io.sifang.order.warehouses.TestWarehouses.giveWuhanTo;
import static io.sifang.testing.SampleMessages.plainEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Delivery;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.Rejection;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.EventRange;
import io.sifang.model.message.Heartbeat;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentChanged;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.order.ApiOrder;
import io.sifang.order.messaging.WarehouseReports;
import io.sifang.order.recovery.persistence.Comparisons;
import io.sifang.order.warehouses.TestWarehouses;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.testing.BrokerTap;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A report that a warehouse sent before it was restored can be overtaken by the whole mending: a
 * second replica may hold it, or it may be parked.
 */
@QuarkusTest
class LateReportsTest {
  private final UUID lost = UUID.randomUUID();
  private final UUID mended = UUID.randomUUID();
  private Region warehouse;
  private JsonPath order;
  private ShipmentRequested request;
  private BrokerTap broker;
  private List<Delivery> sent;

  @Inject TestWarehouses added;
  @Inject WarehouseReports reports;
  @Inject Comparisons comparisons;
  @Inject WarehousePages pages;
  @Inject Epochs epochs;
  @Inject Codec codec;

  @BeforeEach
  void aWarehouseIsMendedWithAParcelThatSeemsToWait() throws Exception {
    warehouse = new Region(added.add("武汉仓"));
    giveWuhanTo(warehouse.name());
    order = ApiOrder.anOrder().to(WUHAN).place();
    broker = new BrokerTap();
    sent = broker.listen(BrokerNames.REQUESTS, warehouse.name());
    reports.sendIn(lost, report(ShipmentStatus.ACCEPTED, 1));
    reports.sendIn(
        lost, new Heartbeat(warehouse, 9, Instant.now(), new Mark(lost, 9), false, null));

    answer(nextQuestion(), ComparisonQuestion.Page.FIRST);
    ComparisonQuestion withPage = nextQuestion();
    assertThat(withPage.page().shipments())
        .extracting(ShipmentRecord::status)
        .containsExactly(ShipmentStatus.ACCEPTED);
    request = withPage.page().shipments().get(0).request();
    answer(withPage, null);
  }

  @AfterEach
  void retireTheWarehouse() {
    broker.close();
    added.retireAll();
  }

  @Test
  void theWarehouseIsToldOfADepartureThatItLostUntilItAnswers() {
    reports.sendIn(lost, report(ShipmentStatus.SHIPPED, 2));

    assertThatTheNextQuestionSaysShipped();
    answer(assertThatTheNextQuestionSaysShipped(), null);
    assertThat(nextQuestion().corrections()).isNull();
  }

  @Test
  void soItIsOfOneThatWasParkedAndReplayed() {
    reports.sendIn(null, report(ShipmentStatus.SHIPPED, 2));

    assertThatTheNextQuestionSaysShipped();
  }

  @Test
  void aDepartureCountsThoughTheMendedWarehouseHasUsedItsVersionAgain() {
    reports.sendIn(mended, report(ShipmentStatus.ACCEPTED, 2));
    reports.sendIn(lost, report(ShipmentStatus.SHIPPED, 2));

    assertThat(ApiOrder.read(order).getString("status")).isEqualTo("SHIPPED");
    assertThatTheNextQuestionSaysShipped();
  }

  @Test
  void aReplayedDepartureFlagsAnOrderWhoseGoodsWereSentFromElsewhereMeanwhile() {
    reports.sendIn(mended, report(ShipmentStatus.REJECTED, 2));
    reports.sendIn(null, report(ShipmentStatus.SHIPPED, 2));

    assertThat(ApiOrder.read(order).getString("shipments[0].status")).isEqualTo("SHIPPED");
    assertThat(ApiOrder.read(order).getString("attention")).isNotNull();
  }

  @Test
  void aReportThatCommitsJustAfterItsPageWasReadIsToldAsItStandsThen() {
    List<ShipmentRecord> corrections =
        QuarkusTransaction.requiringNew()
            .call(
                () -> {
                  pages.at(ComparisonQuestion.Page.FIRST, warehouse);
                  QuarkusTransaction.requiringNew()
                      .run(() -> reports.sendIn(lost, report(ShipmentStatus.SHIPPED, 2)));
                  return pages.correctionsIn(0, warehouse);
                });

    assertThat(corrections)
        .extracting(ShipmentRecord::status)
        .containsExactly(ShipmentStatus.SHIPPED);
  }

  @ParameterizedTest
  @CsvSource({"REJECTED, ACCEPTED", "SHIPPED, ACCEPTED", "SHIPPED, REJECTED", "DELIVERED, SHIPPED"})
  void aLateReportWithAHigherVersionDoesNotUndoWhatTheMendedWarehouseHasDone(
      ShipmentStatus done, ShipmentStatus late) {
    reports.sendIn(mended, report(done, 2));

    reports.sendIn(lost, report(late, 3));

    assertThat(ApiOrder.read(order).getString("shipments[0].status")).isEqualTo(done.name());
  }

  @ParameterizedTest
  @CsvSource({"REJECTED, ACCEPTED", "SHIPPED, ACCEPTED", "SHIPPED, REJECTED", "DELIVERED, SHIPPED"})
  void aWarehouseThatReportsAParcelAsItCanNoLongerBeIsToldHowItEnded(
      ShipmentStatus ended, ShipmentStatus reported) {
    reports.sendIn(mended, report(ended, 2));

    reports.sendIn(mended, report(reported, 3));

    assertThat(ApiOrder.read(order).getString("shipments[0].status")).isEqualTo(ended.name());
    assertThat(nextQuestion().corrections())
        .extracting(ShipmentRecord::status)
        .containsExactly(ended);
  }

  @Test
  void aParkedReportGoesOnceAComparisonHasFetchedItsShipment() {
    reports.park(report(ShipmentStatus.ACCEPTED, 3));
    assertThat(ApiOrder.read(order).getBoolean("shipments[0].parked")).isTrue();
    ShipmentRecord fetched =
        new ShipmentRecord(
            request, ShipmentStatus.ACCEPTED, 3, 3, null, null, null, null, null, null, null);

    answer(nextQuestion(), null, fetched);

    assertThat(ApiOrder.read(order).getString("shipments[0].parked")).isNotEqualTo("true");
  }

  @Test
  void aReportThatIsOutOfDateIsNotParked() {
    reports.park(report(ShipmentStatus.ACCEPTED, 1));

    assertThat(ApiOrder.read(order).getString("shipments[0].parked")).isNotEqualTo("true");
  }

  @Test
  void aParkedDepartureStaysThoughTheMendedWarehouseUsesItsVersionAgain() {
    reports.park(report(ShipmentStatus.SHIPPED, 2));

    reports.sendIn(mended, report(ShipmentStatus.ACCEPTED, 2));

    assertThat(ApiOrder.read(order).getString("shipments[0].parked")).isEqualTo("true");
    reports.sendIn(null, report(ShipmentStatus.SHIPPED, 2));
    assertThat(ApiOrder.read(order).getString("shipments[0].parked")).isNotEqualTo("true");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLateRejectionSendsNoGoodsElsewhereThatTheMendedWarehouseStillHas(boolean replayed) {
    reports.sendIn(replayed ? null : lost, report(ShipmentStatus.REJECTED, 2));

    assertThat(ApiOrder.read(order).getList("shipments.status")).containsExactly("ACCEPTED");
  }

  @Test
  void anEpochThatWasTakenForLostCountsAgainOnceItAnswers() {
    UUID next = UUID.randomUUID();
    reports.sendIn(next, report(ShipmentStatus.ACCEPTED, 1));
    answerIn(mended, nextQuestion(), ComparisonQuestion.Page.FIRST);

    answerIn(next, nextQuestion(), null);
    reports.sendIn(next, report(ShipmentStatus.REJECTED, 2));

    assertThat(ApiOrder.read(order).getString("shipments[0].status")).isEqualTo("REJECTED");
  }

  @ParameterizedTest
  @CsvSource({"true, 2, 3", "true, 3, 2", "false, 2, 3", "false, 3, 2"})
  void aScanInEachHistoryFlagsTheOrderWithBothLabels(
      boolean lateOneFirst, int lostVersion, int mendedVersion) {
    Runnable late = () -> reports.sendIn(lost, scan("SF-LOST", lostVersion));
    Runnable again = () -> reports.sendIn(mended, scan("SF-AGAIN", mendedVersion));

    (lateOneFirst ? List.of(late, again) : List.of(again, late)).forEach(Runnable::run);

    assertThat(ApiOrder.read(order).getString("attention")).contains("SF-LOST", "SF-AGAIN");
  }

  @Test
  void aCorrectionOfTheTrackingSinceTheMendingFlagsNothing() {
    reports.sendIn(mended, scan("SF-MISTYPED", 2));

    reports.sendIn(mended, scan("SF-RIGHT", 3));

    assertThat(ApiOrder.read(order).getString("attention")).isNull();
  }

  @Test
  void whatItReportsSinceIsNotToldBack() {
    reports.sendIn(mended, report(ShipmentStatus.SHIPPED, 2));

    assertThat(nextQuestion().corrections()).isNull();
  }

  private ComparisonQuestion assertThatTheNextQuestionSaysShipped() {
    ComparisonQuestion question = nextQuestion();
    assertThat(question.corrections())
        .extracting(ShipmentRecord::status)
        .containsExactly(ShipmentStatus.SHIPPED);
    return question;
  }

  /** Asks for a comparison, and waits for a question that was put together after this call. */
  private ComparisonQuestion nextQuestion() {
    long earlier = QuarkusTransaction.requiringNew().call(() -> epochs.lock().mark().position());
    reports.sendIn(
        mended, new Heartbeat(warehouse, 9, Instant.now(), new Mark(mended, 9), true, null));
    return await().until(() -> firstQuestionAfter(earlier), Optional::isPresent).orElseThrow();
  }

  private Optional<ComparisonQuestion> firstQuestionAfter(long number) {
    return sent.stream()
        .filter(message -> new String(message.getBody(), UTF_8).contains(ResyncRequested.TYPE))
        .map(message -> codec.decode(message.getBody(), ResyncRequested.class).comparison())
        .filter(question -> question != null && question.from().position() > number)
        .findFirst();
  }

  private void answer(ComparisonQuestion question, String wantsPage, ShipmentRecord... records) {
    answerIn(mended, question, wantsPage, records);
  }

  private void answerIn(
      UUID epoch, ComparisonQuestion question, String wantsPage, ShipmentRecord... records) {
    ComparisonAnswer answer =
        new ComparisonAnswer(
            question.from(),
            epoch,
            List.of(),
            wantsPage == null,
            wantsPage,
            null,
            List.of(records),
            null,
            null,
            null,
            null);
    reports.sendIn(
        epoch, new Resynced(warehouse, Instant.now(), List.of(new EventRange(1, 9)), 10, answer));
    await()
        .until(
            () ->
                comparisons.with(warehouse).orElseThrow().answered() >= question.from().position());
  }

  private ShipmentChanged scan(String label, int version) {
    return report(ShipmentStatus.SHIPPED, version, label);
  }

  private ShipmentChanged report(ShipmentStatus status, int version) {
    return report(status, version, "SF");
  }

  private ShipmentChanged report(ShipmentStatus status, int version, String label) {
    return plainEvent(
        order.getUUID("shipments[0].id"),
        order.getUUID("id"),
        order.getString("shop"),
        warehouse,
        warehouse,
        status,
        version,
        version,
        null,
        status.hasLeft() ? new Tracking("SF", label + "-" + warehouse) : null,
        status == ShipmentStatus.REJECTED ? new Rejection("Damaged", List.of()) : null,
        List.of());
  }
}
