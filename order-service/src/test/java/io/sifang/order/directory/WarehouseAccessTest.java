package io.sifang.order.directory;

import static io.sifang.testing.RealServers.asOperator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import io.sifang.model.message.AccessList;
import io.sifang.model.message.AccessReport;
import io.sifang.model.message.AccessUpdate;
import io.sifang.model.message.ComparisonQuestion;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ResyncRequested;
import io.sifang.order.directory.persistence.UserTable;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Envelope;
import io.sifang.support.messaging.inbox.Parking;
import io.sifang.support.security.passwords.Passwords;
import io.sifang.support.text.Phrase;
import io.sifang.support.time.Ids;
import io.sifang.testing.RealServers;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class WarehouseAccessTest {
  private static final Region EAST = new Region("east");

  @Inject Staff staff;
  @Inject WarehouseAccess access;
  @Inject UserTable users;
  @Inject Codec codec;
  @Inject Ids ids;

  @AfterEach
  void clear() {
    staff.clear();
  }

  @Test
  void aWarehouseIsToldOfOperatorsAndItsOwnPackersAndKeysOnly() {
    String operator = staff.add("operator", Map.of());
    String own = staff.add("packer", Map.of("region", "east"));
    String other = staff.add("packer", Map.of("region", "north"));
    String support = staff.add("support", Map.of());
    List<UUID> keys =
        List.of(key("warehouse", "east"), key("warehouse", "north"), key("shop", "tea"));

    assertThat(report(List.of(), List.of(), false)).as("Lacks the list").isTrue();

    AccessUpdate update = access.updateFor(EAST);
    assertThat(update.list().people())
        .extracting(AccessList.Person::login)
        .contains(operator, own)
        .doesNotContain(other, support);
    assertThat(update.list().keys())
        .extracting(AccessList.Key::id)
        .contains(keys.get(0))
        .doesNotContain(keys.get(1), keys.get(2));
    take(new AccessReport(update.digest(), List.of(), List.of(), Map.of(), List.of()), false);
    assertThat(access.updateFor(EAST).list()).isNull();
    assertThat(access.updateFor(new Region("nevertold")).list()).isNull();
    keys.forEach(id -> asOperator().delete("/keys/" + id));
  }

  @Test
  void aWarehouseRevokesAgainWhatARestoreBroughtBackButOnlyThen() {
    String leaver = staff.add("support", Map.of());
    UUID key = key("shop", "tea");
    List<UUID> revoked = List.of(user(leaver).grant(), key);

    report(revoked, List.of(), false);
    assertThat(user(leaver).disabled()).isFalse();

    report(revoked, List.of(), true);
    assertThat(user(leaver).disabled()).isTrue();
    asOperator().get("/keys?limit=1000").then().body("items.id", not(hasItem(key.toString())));
    asOperator()
        .get("/audit-log?limit=1")
        .then()
        .body("items[0].what", containsString("after the backup"));

    Staff.change(leaver, Map.of("disabled", false));
    report(revoked, List.of(), true);
    assertThat(user(leaver).disabled()).isFalse();
  }

  @Test
  void aWarehouseChangesThePasswordsOfItsOwnPackersOnly() {
    List<String> logins =
        List.of(
            staff.add("packer", Map.of("region", "east")),
            staff.add("packer", Map.of("region", "north")),
            staff.add("operator", Map.of()));
    String hash = Passwords.hash("a better one");

    report(
        List.of(),
        logins.stream()
            .map(login -> new AccessReport.NewPassword(user(login).grant(), hash))
            .toList(),
        false);

    assertThat(logins)
        .map(login -> hash.equals(user(login).passwordHash()))
        .containsExactly(true, false, false);
  }

  @Test
  void hashesTravelWhereNobodySubscribesAndAreNotParked() {
    String hash = user(staff.add("operator", Map.of())).passwordHash();
    UUID key = key("warehouse", "east");
    report(List.of(), List.of(), false);
    AccessUpdate update = access.updateFor(EAST);
    asOperator().delete("/keys/" + key);
    var question =
        new ComparisonQuestion(
            new Mark(UUID.randomUUID(), 1),
            null,
            List.of(),
            0,
            false,
            null,
            null,
            null,
            null,
            null,
            update,
            null);

    Envelope sent =
        codec.encode(new ResyncRequested(EAST, Instant.EPOCH, List.of(), true, question));
    Envelope parked = new Parking(sent, Phrase.verbatim("Failed")).from("queue");

    String keyHash = update.list().keys().get(0).keyHash();
    assertThat(sent.exchange()).isEqualTo(BrokerNames.REQUESTS);
    assertThat(new String(sent.body(), UTF_8)).contains(hash, keyHash);
    assertThat(new String(parked.body(), UTF_8))
        .contains(update.digest())
        .doesNotContain(hash, keyHash);
  }

  @Test
  void aWarehousesExportIsLoggedOnceAndConfirmed() {
    var export = new AccessReport.Export(ids.next(), "packer:" + staff.newLogin());
    var report = new AccessReport("", List.of(), List.of(), Map.of(), List.of(export));

    take(report, false);
    take(report, false);

    assertThat(asOperator().get("/audit-log?kind=EXPORT").jsonPath().getList("items.by"))
        .containsOnlyOnce(export.by());
    assertThat(access.updateFor(EAST).loggedExports()).containsExactly(export.id());
  }

  private User user(String login) {
    return users.find(login).orElseThrow();
  }

  private static UUID key(String role, String name) {
    return UUID.fromString(
        asOperator().body(Map.of("role", role, "name", name)).post("/keys").path("id"));
  }

  private boolean report(
      List<UUID> revoked, List<AccessReport.NewPassword> passwords, boolean restored) {
    return take(
        new AccessReport(UUID.randomUUID().toString(), revoked, passwords, Map.of(), List.of()),
        restored);
  }

  private boolean take(AccessReport report, boolean restored) {
    return QuarkusTransaction.requiringNew().call(() -> access.take(EAST, report, restored));
  }
}
