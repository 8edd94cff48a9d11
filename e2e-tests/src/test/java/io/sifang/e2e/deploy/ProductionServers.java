package io.sifang.e2e.deploy;

import static io.sifang.e2e.deploy.Manifests.nameOf;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.sifang.stack.Servers;
import io.sifang.stack.data.DataDirectory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/**
 * A real PostgreSQL and RabbitMQ, set up as the operators would from the rendered manifests: their
 * certificates, roles, databases, access rules, users and rights.
 */
final class ProductionServers implements AutoCloseable {
  /** Makes $1/ca.crt, and $1/tls.crt and tls.key for the names in $2. */
  private static final String CERTIFY =
      """
      mkdir -p "$1" && cd "$1"
      key='-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -x509'
      openssl req $key -subj "/CN=Authority of ${1##*/}" -keyout ca.key -out ca.crt
      openssl req $key -subj /CN=server -keyout tls.key -out tls.crt -CA ca.crt -CAkey ca.key \\
        -addext "subjectAltName=$2" -addext basicConstraints=CA:false
      """;

  private final Servers servers = new Servers(DataDirectory.temporary(), true);
  private final Path root = servers.data().root();
  private final Shell shell = Shell.in(root);
  private final String brokerAddress = Loopback.newAddress();
  private int postgresPort;

  void start(Manifests manifests) throws Exception {
    JsonNode cluster = manifests.all("Cluster").get(0);
    JsonNode broker = manifests.all("RabbitmqCluster").get(0);
    preparePostgres(cluster);
    prepareBroker(broker, manifests);
    Files.writeString(
        hostsFile(),
        "127.0.0.1 localhost %s %s-rw other-postgres%n%s %s other-rabbitmq%n"
            .formatted(shell.run("uname -n"), nameOf(cluster), brokerAddress, nameOf(broker)));
    postgresPort = servers.start().databaseOf("unused").port();
    createDatabases(cluster, manifests);
  }

  private void preparePostgres(JsonNode cluster) throws Exception {
    Path certificates = secrets().resolve(nameOf(cluster) + "-ca");
    shell.run(CERTIFY, certificates, "DNS:" + nameOf(cluster) + "-rw");
    String rules =
        cluster
            .at("/spec/postgresql/pg_hba")
            .valueStream()
            .map(JsonNode::asText)
            .collect(joining("\n"));
    shell.run(
        """
        cd postgres/data
        cp "$1/tls.crt" server.crt && cp "$1/tls.key" server.key
        chown --reference=. server.*
        echo 'ssl = on' >>postgresql.conf
        printf 'host all postgres all scram-sha-256\\n%s\\n' "$2" >pg_hba.conf
        """,
        certificates, rules);
  }

  private void prepareBroker(JsonNode broker, Manifests manifests) throws Exception {
    JsonNode certificate = manifests.get("Certificate", nameOf(broker)).path("spec");
    shell.run(
        CERTIFY,
        secrets().resolve(certificate.path("secretName").asText()),
        certificate
            .path("dnsNames")
            .valueStream()
            .map(it -> "DNS:" + it.asText())
            .collect(joining(",")));

    JsonNode pod = broker.at("/spec/override");
    String mountPath = pod.findValue("mountPath").asText();
    Path mounted = Files.createDirectories(root.resolve("definitions"));
    for (var file : manifests.secret(pod.findValue("secretName").asText()).entrySet()) {
      Files.writeString(mounted.resolve(file.getKey()), file.getValue());
    }
    Files.writeString(
        Files.createDirectories(root.resolve("rabbitmq/conf.d")).resolve("operator.conf"),
        """
        listeners.ssl.1 = %1$s:5671
        ssl_options.certfile = %2$s/tls.crt
        ssl_options.keyfile = %2$s/tls.key
        ssl_options.verify = verify_none
        """
                .formatted(
                    brokerAddress, secrets().resolve(broker.at("/spec/tls/secretName").asText()))
            + broker
                .at("/spec/rabbitmq/additionalConfig")
                .asText()
                .replace(mountPath, mounted.toString()));
  }

  private void createDatabases(JsonNode cluster, Manifests manifests) throws SQLException {
    try (Connection admin = asAdministrator("postgres");
        Statement sql = admin.createStatement()) {
      for (JsonNode role : cluster.at("/spec/managed/roles")) {
        Map<String, String> login = manifests.secret(role.at("/passwordSecret/name").asText());
        sql.execute(
            "CREATE ROLE \"%s\" LOGIN PASSWORD '%s'"
                .formatted(role.path("name").asText(), login.get("password")));
      }
      for (JsonNode database : manifests.all("Database")) {
        sql.execute(
            "CREATE DATABASE %s OWNER %s"
                .formatted(database.at("/spec/name"), database.at("/spec/owner")));
      }
    }
  }

  Connection asAdministrator(String database) throws SQLException {
    return DriverManager.getConnection(
        "jdbc:postgresql://127.0.0.1:" + postgresPort + "/" + database,
        "postgres",
        servers.data().settings().secret("postgres"));
  }

  /** The secrets that the operators make, as a directory each. */
  Path secrets() {
    return root.resolve("secrets");
  }

  /** The cluster's host names, and a name for each server that its certificate lacks. */
  Path hostsFile() {
    return root.resolve("hosts");
  }

  int postgresPort() {
    return postgresPort;
  }

  /** The broker's listener without TLS, which no service is told of. */
  String plainBrokerUrl(String username, String password) {
    return servers.amqpUrl().replaceFirst("//.*@", "//" + username + ":" + password + "@");
  }

  DataDirectory data() {
    return servers.data();
  }

  @Override
  public void close() {
    servers.close();
  }
}
