package io.sifang.stack.backup;

import io.sifang.stack.Servers;
import io.sifang.stack.StackException;
import io.sifang.stack.data.DataDirectory;
import io.sifang.stack.servers.Database;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Consumer;

/** Fills an empty data directory from a backup. The broker starts empty. */
public record Restore(Path directory, Path file, boolean nativeOnly, Consumer<String> progress) {
  public Manifest run() {
    BackupFile backup = new BackupFile(file);
    Manifest manifest = backup.verify();
    DataDirectory data = DataDirectory.toRestoreInto(directory);
    manifest.secrets().forEach((name, value) -> data.settings().remember(name, () -> value));
    try (Servers servers = new Servers(data, nativeOnly)) {
      servers.startPostgres();
      int version = servers.postgres().majorVersion();
      if (version < manifest.postgresVersion()) {
        throw new StackException(
            "%s is from PostgreSQL %d, and cannot be restored into PostgreSQL %d."
                .formatted(file, manifest.postgresVersion(), version));
      }
      backup.read((service, dump) -> restore(service, dump, manifest, servers));
      data.finishRestore();
    }
    return manifest;
  }

  private void restore(String service, InputStream dump, Manifest manifest, Servers servers) {
    progress.accept("Restoring " + service);
    Database database = servers.databaseOf(service);
    servers.postgresTools().restore(database, dump);
    database.markAsRestored(Instant.parse(manifest.startedAt()));
  }
}
