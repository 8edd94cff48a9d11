package io.sifang.e2e.console;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.Json;
import io.sifang.e2e.support.Sifang;
import io.sifang.stack.Service;
import io.sifang.stack.programs.Ports;
import io.sifang.stack.programs.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/**
 * Signs in through a real provider, on one more replica of the order service and of a warehouse.
 */
class SingleSignOnIT extends InTheBrowser {
  private static final String SECRET = "a secret of at least thirty-two characters";
  private static final List<Program> replicas = new ArrayList<>();

  private static Process provider;
  private static Api orders;
  private static Api east;
  private static Api providersPeople;

  @BeforeAll
  static void startProviderAndReplicas() throws IOException {
    int port = Ports.free();
    List<Service> services =
        Stream.of(Service.ORDERS, Service.nameOfWarehouse("east"))
            .map(
                name ->
                    sifang
                        .stack()
                        .service(name)
                        .replica(name + "-sso")
                        .with("QUARKUS_OIDC_AUTH_SERVER_URL", "http://localhost:" + port)
                        .with("SIFANG_TIMERS_SINGLE_SIGN_ON", "300ms")
                        .with("QUARKUS_OIDC_CLIENT_ID", "sifang")
                        .with("QUARKUS_OIDC_CREDENTIALS_SECRET", SECRET))
            .toList();
    providersPeople = new Api(URI.create("http://127.0.0.1:" + port), null);
    orders = new Api(services.get(0).url(), null);
    east = new Api(services.get(1).url(), null);
    List<String> command = new ArrayList<>(List.of("node", "provider.js", "" + port, SECRET));
    services.forEach(
        service -> command.add(service.url().resolve("/console/sign-in/sso").toString()));
    provider =
        new ProcessBuilder(command)
            .directory(Sifang.CHECKOUT.resolve("e2e-tests/src/test/identity-provider").toFile())
            .redirectErrorStream(true)
            .redirectOutput(Path.of("target", "identity-provider.log").toFile())
            .start();
    services.forEach(service -> replicas.add(sifang.stack().add(service).start()));
    replicas.forEach(Program::awaitReady);
    eventually().ignoreExceptions().until(() -> Ports.isListening(port));
  }

  @AfterAll
  static void stopThem() {
    replicas.parallelStream().forEach(Program::close);
    provider.destroy();
  }

  @Test
  void aClaimGivesTheRoleInEachConsoleUntilTheLoginIsBarred() {
    String login = Person.newLogin();
    signInAtProvider(
        orders, "/console/holds", login, "operator sifang:support:console sifang:packer:east");
    browser.shows(".who", "support:" + login);
    assertThat(browser.driver.getCurrentUrl()).endsWith("/console/holds");
    browser.lacks("nav a[href$=people]");

    browser.open(east, "/console/stock");
    browser.click("#single-sign-on");
    browser.shows(".who", "packer:" + login);

    Map<String, Object> barred =
        Map.of("login", login, "name", "安娜", "role", "support", "disabled", true);
    sifang.operator().post("/users", Json.of(barred)).expect(201);
    for (Api console : List.of(orders, east)) {
      awaitSignedOut(console);
      browser.click("#single-sign-on");
      browser.shows("main [role=alert]", "has no access here");
    }
    browser.screenshot("sign-in");
  }

  @Test
  void withoutAClaimTheUserListGivesTheRole() {
    String login = Person.newLogin() + "@tea.example";
    signInAtProvider(orders, "/console/people", login.toUpperCase(Locale.ROOT), "operator");
    browser.shows("main [role=alert]", "has no access here");

    orders
        .withKey(sifang.operator().key())
        .post("/users", Json.of(Map.of("login", login, "name", "安娜", "role", "operator")))
        .expect(201);
    browser.click("#single-sign-on");

    browser.shows("[data-login='" + login + "']", "No password");
    new Person(login).disable(sifang.operator());
  }

  @Test
  void aRefusalOrAStrayAnswerSignsNobodyInAndKeysStillWork() {
    browser.open(orders, "/console/sign-in/sso");
    browser.click("#deny");
    browser.shows("main [role=alert]", "did not work");
    browser.open(orders, "/console/sign-in/sso?code=x&state=y");
    browser.shows("main [role=alert]", "did not work");

    orders.withKey(shop().key()).get("/webhooks").expect(200);
    orders.get("/webhooks").expectProblem(401);
    sifang.operator().get("/console/sign-in/sso").expect(404);
  }

  @Test
  void aSessionLastsWhileTheProviderConfirmsThePersonAndTheirRoles() {
    String login = Person.newLogin();
    signInAtProvider(orders, "/console/holds", login, "sifang:operator");
    browser.shows(".who", "operator:" + login);
    // Each refresh token works once, so a second refresh shows that the new one was kept.
    eventually().until(() -> providersPeople.get("/people/" + login).json().asInt() >= 2);
    browser.open(orders, "/console/holds");
    browser.shows(".who", "operator:" + login);

    providersPeople
        .call("PUT", "/people/" + login, Json.of(List.of("sifang:support")))
        .join()
        .expect(204);
    awaitSignedOut(orders);
    browser.click("#single-sign-on");
    browser.shows(".who", "support:" + login);

    providersPeople.delete("/people/" + login).expect(204);
    awaitSignedOut(orders);
  }

  private static void awaitSignedOut(Api console) {
    eventually()
        .until(
            () -> {
              browser.open(console, "/console");
              return browser.driver.getCurrentUrl().contains("/sign-in");
            });
  }

  private static void signInAtProvider(Api console, String page, String login, String groups) {
    browser.open(console, page);
    browser.click("#single-sign-on");
    browser.type("#provider [name=account]", login);
    browser.type("#provider [name=groups]", groups + Keys.ENTER);
  }
}
