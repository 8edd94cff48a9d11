package io.sifang.benchmark.addresses;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of a file to score.
 *
 * @param expected a province code, a region or "hold", or several of them joined with "or"
 */
record LabelledAddress(String address, String expected, String kind) {

  /** Reads a TSV file with the columns address, province_code or expect, and optionally kind. */
  static List<LabelledAddress> read(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    List<String> header = lines.isEmpty() ? List.of() : cells(lines.get(0).replace("\uFEFF", ""));
    int address = header.indexOf("address");
    int expected = Math.max(header.indexOf("province_code"), header.indexOf("expect"));
    int kind = header.indexOf("kind");
    if (address < 0 || expected < 0) {
      throw new IllegalArgumentException(
          file + " needs a header with the columns address, and province_code or expect");
    }
    List<LabelledAddress> rows = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      List<String> row = cells(lines.get(i));
      if (row.size() > Math.max(address, Math.max(expected, kind))) {
        rows.add(
            new LabelledAddress(
                row.get(address), row.get(expected), kind < 0 ? "all" : row.get(kind)));
      } else if (!lines.get(i).isBlank()) {
        throw new IllegalArgumentException(file + ": line " + (i + 1) + " has too few columns");
      }
    }
    return rows;
  }

  private static List<String> cells(String line) {
    return List.of(line.split("\t", -1));
  }
}
