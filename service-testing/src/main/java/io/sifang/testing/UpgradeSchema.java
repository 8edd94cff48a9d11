package io.sifang.testing;

import org.flywaydb.core.Flyway;

/** The schema {@code upgrade}, in which a test runs migrations on rows of its own. */
public final class UpgradeSchema {
  private UpgradeSchema() {}

  /** Applies the service's migrations up to this version. */
  public static void migrate(Flyway service, String version) {
    Flyway.configure()
        .configuration(service.getConfiguration())
        .schemas("upgrade")
        .target(version)
        .load()
        .migrate();
  }
}
