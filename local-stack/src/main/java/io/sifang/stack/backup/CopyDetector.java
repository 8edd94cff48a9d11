package io.sifang.stack.backup;

import static java.nio.file.StandardOpenOption.READ;

import io.sifang.stack.Servers;
import io.sifang.stack.Service;
import io.sifang.stack.StackException;
import io.sifang.stack.data.PrivateFiles;
import io.sifang.stack.servers.Postgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Notices that the data directory is a copy. All databases in a copy agree with each other, so the
 * services cannot tell that they went back in time.
 *
 * <p>The directory has a marker file, and PostgreSQL stores that file's inode and change time,
 * which no copy can keep. The device number is left out, because a reboot may change it.
 */
public final class CopyDetector implements AutoCloseable {

  /** A copy may be taken while the stack runs, and rsync would not put back an unchanged marker. */
  private static final Duration RENEWAL = Duration.ofSeconds(5);

  private final Servers servers;
  private final Consumer<String> progress;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  private record Marker(String identity, Instant madeAt) {}

  public CopyDetector(Servers servers, Consumer<String> progress) {
    this.servers = servers;
    this.progress = progress;
  }

  /** Checks now, which must be before any service starts, and then goes on in the background. */
  public void start() {
    check();
    ScheduledFuture<?> unused =
        timer.scheduleWithFixedDelay(
            this::checkAgain, RENEWAL.toMillis(), RENEWAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void checkAgain() {
    try {
      check();
    } catch (RuntimeException e) {
      // The supervisor already tells of a server that is away.
      if (!timer.isShutdown() && servers.program(Postgres.PROGRAM).isReady()) {
        progress.accept(String.valueOf(e.getMessage()));
      }
    }
  }

  /**
   * Marks each database of a copy as restored, and renews the marker. The old marker goes last, so
   * a kill at any step neither raises an alarm nor loses one. Data that has never had a marker
   * counts as the original.
   */
  public void check() {
    Path folder = servers.data().subdirectory("marker");
    try (Connection admin = servers.postgres().connectAsAdmin();
        Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.toList();
      Optional<Marker> stored = storedIn(admin);
      if (stored.isPresent() && !isAmong(stored.get(), files)) {
        markAsRestored(stored.get().madeAt());
      }
      store(newMarkerIn(folder), admin);
      files.forEach(PrivateFiles::delete);
    } catch (IOException | SQLException e) {
      throw new StackException("Cannot check whether the data is a copy", e);
    }
  }

  private static boolean isAmong(Marker marker, List<Path> files) throws IOException {
    for (Path file : files) {
      if (identityOf(file).equals(marker.identity())) {
        return true;
      }
    }
    return false;
  }

  /**
   * The order database is first, so that no running warehouse is mended by one that seems whole.
   */
  private void markAsRestored(Instant copiedAt) {
    servers.postgres().services().stream()
        .sorted(Comparator.comparing(service -> !service.equals(Service.ORDERS)))
        .forEach(service -> servers.databaseOf(service).markAsRestored(copiedAt));
    progress.accept(
        ("This data is a copy from %s, or its files' owner or mode was changed. It counts as"
                + " restored, so each desk stays shut until an operator opens it (docs/backups.md)")
            .formatted(copiedAt.truncatedTo(ChronoUnit.SECONDS)));
  }

  /** The file is on the disk before PostgreSQL names it, or a power cut would look like a copy. */
  private static String newMarkerIn(Path folder) throws IOException {
    Path file = Files.createTempFile(folder, "", ".marker");
    for (Path written : List.of(file, folder)) {
      try (FileChannel channel = FileChannel.open(written, READ)) {
        channel.force(true);
      }
    }
    return identityOf(file);
  }

  private static String identityOf(Path file) throws IOException {
    FileTime changed = (FileTime) Files.getAttribute(file, "unix:ctime");
    return file.getFileName()
        + " "
        + Files.getAttribute(file, "unix:ino")
        + " "
        + changed.toMillis();
  }

  private static Optional<Marker> storedIn(Connection admin) throws SQLException {
    try (Statement sql = admin.createStatement()) {
      sql.execute(
          """
          CREATE TABLE IF NOT EXISTS directory_marker (
            one_row boolean PRIMARY KEY DEFAULT true, identity text NOT NULL, made_at timestamptz NOT NULL)
          """);
      ResultSet row = sql.executeQuery("SELECT identity, made_at FROM directory_marker");
      return row.next()
          ? Optional.of(new Marker(row.getString(1), row.getTimestamp(2).toInstant()))
          : Optional.empty();
    }
  }

  private static void store(String identity, Connection admin) throws SQLException {
    try (PreparedStatement sql =
        admin.prepareStatement(
            """
            INSERT INTO directory_marker (identity, made_at) VALUES (?, now())
            ON CONFLICT (one_row) DO UPDATE SET identity = excluded.identity, made_at = excluded.made_at
            """)) {
      sql.setString(1, identity);
      sql.executeUpdate();
    }
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
