package io.sifang.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.OnTheSharedStack;
import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import io.sifang.e2e.support.Sifang;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every endpoint against every role. What a role may use is stated here, apart from the code. */
class RoleMatrixIT extends OnTheSharedStack {
  private static final String OPERATORS_ONLY =
      "POST (/console)?/(desk/open|orders/\\{id}/(move|dealt-with))|DELETE /orders/\\{id}/attention"
          + "|\\w+ (/console)?/(waybill-account.*|waybills/\\{id}/write-off|waybills/confirm)"
          + "|\\w+ /console/shipped/layout.*|GET /products/\\{sku}/history";
  private static final String ANYBODYS_PAGES =
      "GET /console(/\\{unknown.*)?|POST /console/sign-out";
  private static final String PEOPLES_PAGES = "\\w+ /console/password";
  private static final String ORDER_PAGES =
      "\\w+ /console/(orders|holds|new|preview|paste|import|export|shipped)(/.*)?"
          + "|GET /console/(products(/file)?|(stock|reports)(/.*)?)";
  private static final String SHOPS_CALLS =
      "\\w+ /(console/(webhooks|note-holds)|shops/\\{id}/note-holds|webhooks|orders|imports|events|addresses|routes)(/.*)?"
          + "|GET /(products|exports|stock|reports)(/.*)?";

  private static final Map<String, List<Endpoint>> ENDPOINTS = new HashMap<>();

  private static Person support;

  /** One method of a resource, as in {@code POST /orders/{id}/cancel}. */
  private record Endpoint(String verb, String path, Set<String> roles) {
    boolean is(String pattern) {
      return toString().matches(pattern);
    }

    String pathFor(Object id) {
      return path.replaceAll("\\{[^}]+}", id.toString());
    }

    @Override
    public String toString() {
      return verb + " " + path;
    }
  }

  @BeforeAll
  static void addSupportForOneShop() {
    support = Person.add(sifang.operator(), Map.of("role", "support", "shops", List.of("console")));
  }

  @AfterAll
  static void disableSupport() {
    support.disable(sifang.operator());
  }

  @Test
  void theOrderServiceAdmitsEachRoleToItsOwnEndpointsOnly() {
    check(
        "order-service",
        Map.of(
            "shop", List.of(ANYBODYS_PAGES, ORDER_PAGES, SHOPS_CALLS),
            "support", List.of(ANYBODYS_PAGES, ORDER_PAGES, PEOPLES_PAGES)),
        Map.of(
            "shop",
            sifang.shop(),
            "warehouse",
            sifang.operator().withKey(sifang.warehouse("east").key())),
        Map.of("shop", Session.of(sifang.shop()), "support", support.signIn(sifang.operator())));
  }

  @Test
  void aWarehouseAdmitsItsOwnStaffOnly() {
    Api east = sifang.warehouse("east");
    Person packer = Person.packerIn("east", sifang.operator());
    check(
        "warehouse-core",
        Map.of("warehouse", List.of("(?!" + PEOPLES_PAGES + ").*"), "packer", List.of(".*")),
        Map.of(
            "warehouse", east,
            "shop", east.withKey(sifang.shop().key()),
            "another warehouse", east.withKey(sifang.warehouse("west").key())),
        Map.of("warehouse", Session.of(east), "packer", packer.signIn(east)));
    support.trySignIn(east).expect(403);
    packer.disable(sifang.operator());
  }

  @Test
  void supportReachesTheOrdersOfItsOwnShopsOnly() {
    Order own = Order.to("无处可寻");
    Order foreign = Order.to("无处可寻");
    String ownId = sifang.shop("console").place(own);
    String foreignId = sifang.shop("rival").place(foreign);
    String version = sifang.operator().order(foreignId).text("/version");
    Session session = support.signIn(sifang.operator());
    String token = session.csrfToken();

    for (String page : List.of("orders", "export", "holds?from=" + ownId)) {
      assertThat(session.page("/console/" + page))
          .contains(own.reference())
          .doesNotContain(foreign.reference());
    }
    assertThat(session.page("/console/orders?q=" + foreign.reference())).doesNotContain(foreignId);
    session.get("/console/orders?shop=rival").expect(403);
    session.get("/console/export?shop=rival").expect(403);
    session.post("/console/import?shop=rival", "a,b", "X-CSRF-Token", token).expect(403);
    session.post(
        "/console/orders/actions",
        "action=CANCEL&order=%s:%s".formatted(foreignId, version),
        "X-CSRF-Token",
        token);
    assertThat(endpointsOf("order-service"))
        .filteredOn(endpoint -> endpoint.is("\\w+ /console/orders/\\{id}.*"))
        .hasSizeGreaterThan(5)
        .allSatisfy(
            endpoint ->
                assertThat(session.send(endpoint.verb, endpoint.pathFor(foreignId), token).status())
                    .as("%s", endpoint)
                    .isIn(400, 403, 404, 422));
    assertThat(sifang.operator().order(foreignId).text("/version")).isEqualTo(version);

    String cancel = "/console/orders/" + ownId + "/cancel";
    session.post(cancel, "force=true", "X-CSRF-Token", token).expect(403);
    session.post(cancel, "", "X-CSRF-Token", token).expect(303);
    sifang.shop("rival").post("/orders/" + foreignId + "/cancel", "{}").expect(202);
  }

  /** Only what must be refused is sent, besides the pages that each navigation offers. */
  private static void check(
      String module,
      Map<String, List<String>> allowed,
      Map<String, Api> keys,
      Map<String, Session> sessions) {
    Map<String, String> tokens = new HashMap<>();
    sessions.forEach((role, session) -> tokens.put(role, session.csrfToken()));
    List<String> faults = new ArrayList<>();
    for (Endpoint endpoint : endpointsOf(module)) {
      boolean isPage = endpoint.path.startsWith("/console");
      String path = endpoint.pathFor(new UUID(0, 0));
      assertThat(endpoint.roles).as("%s", endpoint).contains("operator");
      for (String role : isPage ? sessions.keySet() : keys.keySet()) {
        boolean may =
            !endpoint.is(OPERATORS_ONLY)
                && allowed.getOrDefault(role, List.of()).stream().anyMatch(endpoint::is);
        boolean isNamed =
            endpoint.roles.contains(role)
                || (role.equals("packer") && endpoint.roles.contains("warehouse"));
        if (may && !isNamed) {
          faults.add(endpoint + " is closed to " + role);
        } else if (!may) {
          Reply reply =
              isPage
                  ? sessions.get(role).send(endpoint.verb, path, tokens.get(role))
                  : keys.get(role).call(endpoint.verb, path, "").join();
          if (reply.status() != 403) {
            faults.add(endpoint + " gave " + role + " " + reply.status());
          }
        }
      }
    }
    assertThat(faults).isEmpty();
    sessions.values().forEach(RoleMatrixIT::followNavigation);
  }

  private static void followNavigation(Session session) {
    String home = session.page(session.get("/console").header("Location"));
    String navigation = home.substring(home.indexOf("<nav"), home.indexOf("</nav>"));
    assertThat(
            Pattern.compile("href=\"([^\"]+)")
                .matcher(navigation)
                .results()
                .map(link -> link.group(1)))
        .hasSizeGreaterThan(2)
        .allSatisfy(session::page);
  }

  private static List<Endpoint> endpointsOf(String module) {
    return ENDPOINTS.computeIfAbsent(module, RoleMatrixIT::readEndpointsOf);
  }

  private static List<Endpoint> readEndpointsOf(String module) {
    List<Endpoint> endpoints = new ArrayList<>();
    for (var type :
        new ClassFileImporter()
            .importPaths(
                Sifang.CHECKOUT.resolve("service-support/target/classes"),
                Sifang.CHECKOUT.resolve(module + "/target/classes"))) {
      for (JavaMethod method : type.getMethods()) {
        Optional<Object> roles =
            valueOf(method, "jakarta.annotation.security.RolesAllowed")
                .or(() -> valueOf(type, "jakarta.annotation.security.RolesAllowed"));
        String path =
            ""
                + valueOf(type, "jakarta.ws.rs.Path").orElse("")
                + valueOf(method, "jakarta.ws.rs.Path").orElse("");
        Stream.of("GET", "POST", "PUT", "PATCH", "DELETE")
            .filter(verb -> roles.isPresent() && method.isAnnotatedWith("jakarta.ws.rs." + verb))
            .forEach(
                verb ->
                    endpoints.add(
                        new Endpoint(
                            verb, path.replace("//", "/"), Set.of((String[]) roles.get()))));
      }
    }
    assertThat(endpoints).hasSizeGreaterThan(30);
    return endpoints;
  }

  private static Optional<Object> valueOf(HasAnnotations<?> element, String annotation) {
    return element.tryGetAnnotationOfType(annotation).flatMap(found -> found.get("value"));
  }
}
