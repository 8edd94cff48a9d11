package io.sifang.address.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the tab-separated tables that ship in the jar. */
public final class Tables {
  private Tables() {}

  /** The rows of the table that lies beside the class, without its comment lines. */
  public static List<String[]> rows(Class<?> beside, String name) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      List<String[]> rows = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (!line.startsWith("#")) {
          rows.add(line.split("\t", -1));
        }
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + name, e);
    }
  }

  /** The space-separated words of one cell. */
  public static String[] words(String cell) {
    return cell.isEmpty() ? new String[0] : cell.split(" ", -1);
  }
}
