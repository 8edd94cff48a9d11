package io.sifang.support.tables;

import io.quarkiverse.resteasy.problem.HttpProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text that commas, semicolons or tabs divide into columns. */
public final class DelimitedText {
  /** Any other verdict may be a short GBK file misjudged, which would garble every name. */
  private static final Set<String> ENCODINGS =
      Set.of("US-ASCII", "UTF-8", "GB18030", "UTF-16LE", "UTF-16BE");

  private DelimitedText() {}

  /** The delimiter is the one under which a header has the most of the expected column names. */
  public static Table open(Path file, Collection<String> expected) {
    try {
      Charset charset = charsetOf(file);
      char best = ',';
      long mostKnown = 0;
      for (char delimiter : new char[] {',', ';', '\t'}) {
        long known = Header.among(top(file, charset, delimiter), expected).known();
        if (known > mostKnown) {
          best = delimiter;
          mostKnown = known;
        }
      }
      return Table.of(DelimitedRows.of(file, charset, best), expected);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Charset charsetOf(Path file) throws IOException {
    if (Files.size(file) == 0) {
      throw Table.unreadable("is empty; send the file itself as the body");
    }
    String name = UniversalDetector.detectCharset(file);
    if (name == null || !ENCODINGS.contains(name)) {
      throw Table.unreadable(
          "is not recognisable as text in UTF-8, GBK or UTF-16; save it as \"CSV UTF-8\"");
    }
    return Charset.forName(name);
  }

  private static List<Row> top(Path file, Charset charset, char delimiter) throws IOException {
    List<Row> top = new ArrayList<>();
    try (Stream<Row> rows = DelimitedRows.of(file, charset, delimiter)) {
      rows.limit(Header.DEEPEST).forEach(top::add);
    } catch (HttpProblem underTheWrongDelimiter) {
      // Under the right one, the reading proper meets the same fault and reports it.
    }
    return top;
  }
}
