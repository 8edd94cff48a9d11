package io.sifang.warehouse.recovery;

import static io.restassured.RestAssured.given;
import static io.sifang.testing.RealServers.asWarehouse;
import static io.sifang.testing.SampleMessages.plainRecord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.sifang.model.Item;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.model.Tracking;
import io.sifang.model.WarehouseProfile;
import io.sifang.model.message.Activation;
import io.sifang.model.message.ComparisonAnswer;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.Mark;
import io.sifang.model.message.RecallCause;
import io.sifang.model.message.ReplaceRequested;
import io.sifang.model.message.ResyncRequested;
import io.sifang.model.message.Resynced;
import io.sifang.model.message.ShipmentRecord;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.persistence.Sql;
import io.sifang.support.recovery.persistence.Epochs;
import io.sifang.testing.RealServers;
import io.sifang.warehouse.InTheWarehouse;
import io.sifang.warehouse.profile.OwnProfile;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class ComparerTest extends InTheWarehouse {
  private static final Mark QUESTION = new Mark(UUID.randomUUID(), 1);
  private static final ComparisonQuestion.Page EMPTY =
      new ComparisonQuestion.Page("", null, List.of(), null, List.of());

  @Inject OwnProfile profile;
  @Inject Epochs epochs;
  @Inject Sql sql;

  @AfterEach
  void theDeskIsOpenAgain() {
    assertThat(state()).isEqualTo("OPEN");
  }

  @Test
  void aRestartOfTheDatabaseShutsTheDeskUntilAQuestionForTheNewEpoch() {
    ShipmentRequested request = request(new Item(tea, 1));
    receive(request);
    Mark before = mark();
    restartDatabase();

    ship(request).statusCode(503).body("code", is("deskComparing"));
    step(request, "print", "").statusCode(503);
    step(request, "waybill", "").statusCode(503).body("code", is("deskComparing"));
    asWarehouse("east").body("{\"limit\": 1}").post("/waves").then().statusCode(503);
    ask(before.epoch(), before, null);
    assertThat(state()).as("That question may be older than a restore").isEqualTo("COMPARING");

    assertThat(ask(mark().epoch(), before, null).agreed()).isTrue();
    ship(request).statusCode(200);
  }

  @Test
  void aFailoverThatLostOneEventIsNoticedThoughItsNumberWasUsedAgain() {
    ShipmentRequested shipped = request(new Item(tea, 1));
    ShipmentRequested recalled = request(new Item(tea, 2));
    ShipmentRequested lost = request(new Item(tea, 4));
    count(tea, 10);
    receive(shipped, recalled);
    Mark seen = new Mark(mark().epoch(), mark().position() + 1);
    restartDatabase();
    receive(request(new Item(cup, 1)), request(new Item(cup, 1)));

    assertThat(ask(mark().epoch(), seen, null).wantsPage()).isEmpty();
    ComparisonQuestion.Page first =
        new ComparisonQuestion.Page(
            "",
            "next",
            List.of(
                plainRecord(
                    shipped,
                    ShipmentStatus.SHIPPED,
                    2,
                    0,
                    null,
                    new Tracking("SF", "1"),
                    null,
                    null),
                plainRecord(
                    recalled,
                    ShipmentStatus.ACCEPTED,
                    1,
                    0,
                    null,
                    null,
                    null,
                    new RecallCause("CANCEL", null, null)),
                plainRecord(lost, ShipmentStatus.ACCEPTED, 1, 0, null, null, null, null)),
            null,
            List.of());
    ask(mark().epoch(), seen, first);
    assertThat(ask(mark().epoch(), seen, first).wantsPage())
        .as("A repeat changes nothing")
        .isEqualTo("next");
    assertThat(state()).isEqualTo("MENDING");
    ask(
        mark().epoch(),
        seen,
        new ComparisonQuestion.Page(
            "next",
            null,
            List.of(),
            null,
            List.of(new ComparisonQuestion.Count(tea, 9L, seen.position()))));

    read(shipped).body("status", is("SHIPPED"));
    assertThat(reportsOf(recalled)).endsWith("CANCELLED 2");
    assertThat(stockOf(tea)).isEqualTo("9/4");
  }

  @Test
  void aCountThatAPersonMadeAfterTheRestoreStays() {
    Mark seen = new Mark(mark().epoch(), mark().position() + 100);
    restartDatabase();
    count(tea, 3);
    ask(mark().epoch(), seen, null);

    ask(
        mark().epoch(),
        seen,
        new ComparisonQuestion.Page(
            "",
            null,
            List.of(),
            null,
            List.of(new ComparisonQuestion.Count(tea, 9L, seen.position()))));

    assertThat(stockOf(tea)).isEqualTo("3/0");
  }

  @Test
  void aNewTimelineIsAFailoverAfterSecondsAndARecoveryAfterHours() {
    Mark seen = mark();
    sql.update("UPDATE epoch SET run = 'another', timeline = 'another', agreed_at = now()");
    ask(mark().epoch(), seen, null);
    assertThat(state()).isEqualTo("OPEN");

    sql.update(
        "UPDATE epoch SET run = 'another', timeline = 'another', agreed_at = now() - interval '3 hours'");
    ask(mark().epoch(), seen, null);
    assertThat(state()).isEqualTo("MENDING");
    ask(mark().epoch(), seen, EMPTY);
  }

  @Test
  void anAdjustmentWaitsForTheCountThatItBuildsOn() {
    Mark seen = new Mark(mark().epoch(), mark().position() + 100);
    restartDatabase();
    addTeas(2).statusCode(503);

    ask(mark().epoch(), seen, null);
    addTeas(2).statusCode(503);
    ask(
        mark().epoch(),
        seen,
        new ComparisonQuestion.Page(
            "",
            null,
            List.of(),
            null,
            List.of(new ComparisonQuestion.Count(tea, 9L, seen.position()))));

    addTeas(2).statusCode(200);
    assertThat(stockOf(tea)).isEqualTo("11/0");
  }

  @Test
  void aParcelThatMayHaveLeftInALostHistoryIsNotReplacedBeforeTheComparison() {
    ShipmentRequested old = request(new Item(tea, 1));
    ReplaceRequested replace = new ReplaceRequested(old, successorOf(old, new Item(tea, 2)), null);
    receive(old);
    Mark before = mark();
    restartDatabase();

    receive(replace);
    int beforeTheComparison = read(replace.replacement()).extract().statusCode();
    ask(mark().epoch(), before, null);
    receive(replace);

    assertThat(beforeTheComparison).isEqualTo(404);
    read(replace.replacement()).body("status", is("ACCEPTED"));
  }

  private ValidatableResponse addTeas(int difference) {
    return RealServers.asWarehouse("east")
        .body(Map.of("difference", difference, "reference", "DN-1"))
        .post("/stock/" + tea + "/adjustments")
        .then();
  }

  @Test
  void anEventOfTheLostHistoryThatArrivesLateStartsTheMendingAgain() {
    Mark before = mark();
    restartDatabase();
    ask(mark().epoch(), before, null);
    Mark late = new Mark(before.epoch(), before.position() + 1);

    assertThat(ask(mark().epoch(), late, null).agreed()).isFalse();

    assertThat(ask(mark().epoch(), late, EMPTY).agreed()).isTrue();
  }

  @Test
  void aParcelWhoseDepartureIsToldOnlyAfterTheMendingCannotLeaveAgain() {
    ShipmentRequested left = request(new Item(tea, 2));
    count(tea, 10);
    receive(left);
    List<ShipmentRecord> corrections =
        List.of(
            plainRecord(
                left, ShipmentStatus.SHIPPED, 2, 0, null, new Tracking("YTO", "late"), null, null));

    answerTo(
        new ComparisonQuestion(
            QUESTION,
            mark().epoch(),
            List.of(),
            0,
            false,
            null,
            null,
            corrections,
            null,
            null,
            null,
            null));

    read(left).body("status", is("SHIPPED"));
    ship(left).statusCode(409);
    assertThat(stockOf(tea)).endsWith("/0");
  }

  @Test
  void onlyAnOrderServiceThatCannotCompareOpensTheDeskWithAPlainQuestion() {
    restartDatabase();
    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of()));
    assertThat(state()).isEqualTo("COMPARING");

    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of(), false, null));
  }

  @Test
  void aBackupFromBeforeThisReplicaStartedDoesNotKeepTheDeskShut() {
    sql.update("UPDATE desk SET clearances = -1000");
    restartDatabase();
    Mark restored = mark();
    assertThat(state()).isEqualTo("COMPARING");

    ask(restored.epoch(), restored, null);

    assertThat(state()).isEqualTo("OPEN");
  }

  @Test
  void theConsoleGoesByTheNameInTheLatestQuestion() {
    Mark later = new Mark(QUESTION.epoch(), QUESTION.position() + 1);
    WarehouseProfile named = new WarehouseProfile("杭州仓", "杭州市余杭区", "0571-88888888");
    try {
      tell(later, named);
      tell(QUESTION, new WarehouseProfile("旧名", null, null));
      tell(new Mark(UUID.randomUUID(), 1), null);

      await()
          .untilAsserted(
              () -> assertThat(given().get("/console/sign-in").asString()).contains("杭州仓"));
      assertThat(profile.current()).isEqualTo(named);
    } finally {
      tell(new Mark(UUID.randomUUID(), 1), WarehouseProfile.NONE);
      await().until(() -> profile.current().equals(WarehouseProfile.NONE));
    }
  }

  @Test
  void theWarehousesThatTheOrderServiceHasForgottenAreNamedInEachAnswer() {
    Activation first = new Activation(new Region("wuhan"), 1);
    Activation second = new Activation(new Region("wuhan"), 2);

    assertThat(answerTo(List.of(first)).activations()).isNull();
    assertThat(answerTo(List.of(second)).activations()).isNull();

    assertThat(answerTo(List.of(first)).activations()).containsExactly(second);
    assertThat(answerTo(List.of()).activations()).containsExactly(second);
  }

  private ComparisonAnswer answerTo(List<Activation> told) {
    return answerTo(
        new ComparisonQuestion(
            QUESTION,
            mark().epoch(),
            List.of(),
            0,
            false,
            null,
            null,
            null,
            null,
            null,
            null,
            told));
  }

  private void tell(Mark question, WarehouseProfile told) {
    receive(
        new ResyncRequested(
            EAST,
            Instant.EPOCH,
            List.of(),
            true,
            new ComparisonQuestion(
                question,
                mark().epoch(),
                List.of(),
                0,
                false,
                null,
                null,
                null,
                null,
                told,
                null,
                null)));
  }

  private void restartDatabase() {
    sql.update("UPDATE epoch SET run = 'an earlier one'");
  }

  private Mark mark() {
    return epochs.lock().mark();
  }

  private ComparisonAnswer ask(UUID toEpoch, Mark seen, ComparisonQuestion.Page page) {
    return answerTo(
        new ComparisonQuestion(
            QUESTION, toEpoch, List.of(seen), 0, false, null, page, null, null, null, null, null));
  }

  private ComparisonAnswer answerTo(ComparisonQuestion question) {
    receive(new ResyncRequested(EAST, Instant.EPOCH, List.of(), true, question));
    List<Resynced> answers = events(Resynced.class);
    return answers.get(answers.size() - 1).comparison();
  }

  private static String state() {
    return asWarehouse("east").get("/desk").then().statusCode(200).extract().path("state");
  }
}
