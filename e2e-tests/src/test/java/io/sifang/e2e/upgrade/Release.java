package io.sifang.e2e.upgrade;

import io.sifang.e2e.support.Sifang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What scripts/upgrade-fixture has kept of one release. These files are never edited. */
record Release(Path directory) {
  private static final Path ALL = Sifang.CHECKOUT.resolve("e2e-tests/src/test/releases");

  static Release numbered(String version) {
    return new Release(ALL.resolve(version));
  }

  static List<Release> all() throws IOException {
    try (Stream<Path> directories = Files.list(ALL)) {
      return directories.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  Path settings() {
    return directory.resolve("settings.properties");
  }

  Path dumpOf(String service) {
    return directory.resolve(service + ".sql");
  }

  Path broker() {
    return directory.resolve("broker.json");
  }

  Path expectations() {
    return directory.resolve("expectations.json");
  }

  /** A document from docs/api. */
  Path description(String name) {
    return directory.resolve(name);
  }

  @Override
  public String toString() {
    return directory.getFileName().toString();
  }
}
