package io.sifang.warehouse.access;

import static io.sifang.testing.RealServers.asWarehouse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.model.Item;
import io.sifang.model.message.AccessList;
import io.sifang.model.message.AccessReport;
import io.sifang.model.message.AccessUpdate;
import io.sifang.model.message.Mark;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.security.Directory;
import io.sifang.support.security.passwords.Passwords;
import io.sifang.testing.RealServers;
import io.sifang.testing.Visitor;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class AccessCopyTest extends InTheWarehouse {
  private static final String PASSWORD = "tape and boxes";
  private static final String HASH = Passwords.hash(PASSWORD);

  private final UUID epoch = UUID.randomUUID();
  private final AccessList.Person packer = person("packer", "east");
  private final List<UUID> logged = new ArrayList<>();

  @Inject AccessCopy copy;
  @Inject Directory directory;

  @AfterEach
  void forgetEverybody() {
    tell(Integer.MAX_VALUE, List.of());
  }

  @Test
  void aPackerWorksUnderTheirOwnName() {
    tell(1, List.of(), packer);
    ShipmentRequested request = request(new Item(tea, 1));
    receive(request);
    Visitor visitor = Visitor.signedIn(packer.login(), PASSWORD);

    visitor.post("/console/stock", Map.of("sku", cup, "onHand", 3)).then().statusCode(303);

    asWarehouse("east")
        .get("/stock/" + cup)
        .then()
        .body("countedBy", is("packer:" + packer.login()));
    visitor.get("/console/shipments/" + request.shipmentId()).then().statusCode(200);
    visitor.post("/console/desk/open", Map.of("reason", "x")).then().statusCode(403);
  }

  @Test
  void aRevocationOutlivesAnOlderListAndIsReportedBack() {
    tell(1, List.of(), packer);
    Visitor visitor = Visitor.signedIn(packer.login(), PASSWORD);

    assertThat(tell(2, List.of(packer.grant())).revoked()).doesNotContain(packer.grant());
    assertThat(visitor.isSignedIn()).isFalse();

    assertThat(tell(3, List.of(), packer).revoked()).contains(packer.grant());
    visitor.signIn(packer.login(), PASSWORD).then().statusCode(403);
  }

  @Test
  void aListThatWasOvertakenChangesNothing() {
    String digest = tell(2, List.of(), packer).digest();

    assertThat(tell(1, List.of()).digest()).isEqualTo(digest);
    assertThat(directory.person(packer.login())).isPresent();
  }

  @Test
  void aPackersNewPasswordHoldsAtOnceAndIsReportedUntilTheListHasIt() {
    AccessList.Person operator = person("operator", null);
    tell(1, List.of(), packer, operator);
    Map<String, String> form =
        Map.of(
            "currentPassword",
            PASSWORD,
            "password",
            "a better one",
            "passwordAgain",
            "a better one");

    Visitor visitor = Visitor.signedIn(packer.login(), PASSWORD);
    visitor.postPassword("/console/password", form).then().statusCode(303);
    Visitor.signedIn(operator.login(), PASSWORD)
        .postPassword("/console/password", form)
        .then()
        .statusCode(409);

    List<AccessReport.NewPassword> reported = tell(2, List.of(), packer).passwords();
    assertThat(reported)
        .extracting(AccessReport.NewPassword::grant)
        .containsExactly(packer.grant());
    new Visitor().signIn(packer.login(), "a better one").then().statusCode(303);
    assertThat(
            tell(3, List.of(), packer.withPasswordHash(reported.get(0).passwordHash())).passwords())
        .isEmpty();
    assertThat(visitor.isSignedIn()).isTrue();
  }

  @Test
  void aRestoredWarehouseLetsNobodyInFromItsOldList() {
    tell(1, List.of(), packer);
    assertThat(directory.claimedBy("anna", Set.of("sifang:operator"))).isPresent();
    Epoch any = new Epoch(new Mark(epoch, 0), false, true, new Epoch.Break(0, Instant.EPOCH), null);

    QuarkusTransaction.requiringNew()
        .run(() -> copy.forgetAfterRestore(new Epoch.Began(any, true)));
    directory.refresh();

    new Visitor().signIn(packer.login(), PASSWORD).then().statusCode(403);
    assertThat(directory.claimedBy("anna", Set.of("sifang:operator")))
        .as("She may be barred")
        .isEmpty();
  }

  @Test
  void eachDownloadOfRecipientsIsReportedUntilItIsLogged() {
    tell(1, List.of(), packer);
    Visitor visitor = Visitor.signedIn(packer.login(), PASSWORD);

    visitor.get("/console/pick-list").then().statusCode(200);
    visitor.get("/console/bulk-shipping/parcels").then().statusCode(200);

    List<AccessReport.Export> exports = tell(2, List.of()).exports();
    assertThat(exports)
        .filteredOn(export -> export.by().equals("packer:" + packer.login()))
        .hasSize(2);
    exports.forEach(export -> logged.add(export.id()));
    assertThat(tell(3, List.of()).exports()).isEmpty();
  }

  private static AccessList.Person person(String role, String region) {
    return new AccessList.Person(
        UUID.randomUUID(), "p" + UUID.randomUUID(), role, region, null, HASH);
  }

  private AccessReport tell(long question, List<UUID> revoked, AccessList.Person... people) {
    AccessList list = new AccessList(List.of(), List.of(people), revoked, List.of());
    AccessUpdate update = new AccessUpdate(UUID.randomUUID().toString(), list, logged);
    AccessReport report =
        QuarkusTransaction.requiringNew()
            .call(() -> copy.answer(new Mark(epoch, question), update).orElseThrow());
    directory.refresh();
    return report;
  }
}
