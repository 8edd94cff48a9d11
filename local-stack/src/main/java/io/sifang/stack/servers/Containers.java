package io.sifang.stack.servers;

import com.github.dockerjava.api.model.AccessMode;
import com.github.dockerjava.api.model.Bind;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import com.github.dockerjava.api.model.SELContext;
import com.github.dockerjava.api.model.Volume;
import com.sun.security.auth.module.UnixSystem;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.programs.Ports;
import io.sifang.stack.programs.Program;
import java.util.List;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.AbstractWaitStrategy;

/** PostgreSQL and RabbitMQ from their official images, or from images that behave like them. */
final class Containers {
  private final DataDirectory data;

  Containers(DataDirectory data) {
    this.data = data;
  }

  Program postgres(Postgres postgres) {
    GenericContainer<?> container =
        container("SIFANG_POSTGRES_IMAGE", "postgres:17", postgres.port(), 5432)
            .withEnv("POSTGRES_PASSWORD", postgres.adminPassword())
            .withCommand(
                Stream.concat(Stream.of("postgres"), Postgres.OPTIONS.stream())
                    .toArray(String[]::new));
    keep(container, "postgres", "/var/lib/postgresql/data");
    return Program.inContainer(postgres.traits(), data, container);
  }

  Program rabbitMq(RabbitMq broker) {
    GenericContainer<?> container =
        container("SIFANG_RABBITMQ_IMAGE", "rabbitmq:4.1", broker.port(), 5672)
            // The node's data is filed under its name, which would else change with the container.
            .withEnv("RABBITMQ_NODENAME", "sifang@localhost")
            .withEnv("RABBITMQ_DEFAULT_USER", RabbitMq.USER)
            .withEnv("RABBITMQ_DEFAULT_PASS", broker.password())
            .withEnv(RabbitMq.EXEC_THE_VM, "true");
    keep(container, "rabbitmq", "/var/lib/rabbitmq/mnesia");
    return Program.inContainer(broker.traits(), data, container);
  }

  /** The port is fixed so that it outlasts a restart, and no other is published. */
  private static GenericContainer<?> container(
      String variable, String officialImage, int hostPort, int port) {
    PortBinding binding =
        new PortBinding(Binding.bindIpAndPort(Ports.LOOPBACK, hostPort), ExposedPort.tcp(port));
    GenericContainer<?> container =
        new GenericContainer<>(System.getenv().getOrDefault(variable, officialImage));
    return container
        .withExposedPorts(port)
        .withCreateContainerCmdModifier(create -> create.getHostConfig().withPortBindings(binding))
        .waitingFor(new LeftToTheProbe());
  }

  /** Mounts the server's data from the stack's directory, where it belongs to the caller. */
  private void keep(GenericContainer<?> container, String subdirectory, String mountPoint) {
    if (data.isTemporary()) {
      return;
    }
    // Else Testcontainers kills it as the JVM ends, while the services are still stopping.
    container.withReuse(true);
    String source = data.subdirectory(subdirectory).toString();
    container.setBinds(
        List.of(new Bind(source, new Volume(mountPoint), AccessMode.rw, SELContext.shared)));
    UnixSystem caller = new UnixSystem();
    if (caller.getUid() != 0 && !engineMapsUsers()) {
      container.withCreateContainerCmdModifier(
          create -> create.withUser(caller.getUid() + ":" + caller.getGid()));
    }
  }

  private static boolean engineMapsUsers() {
    List<String> options = DockerClientFactory.instance().getInfo().getSecurityOptions();
    return options != null && options.contains("name=rootless");
  }

  /** Lets both servers start at once. {@link Program#awaitReady} does the waiting. */
  private static final class LeftToTheProbe extends AbstractWaitStrategy {
    @Override
    protected void waitUntilReady() {}
  }
}
