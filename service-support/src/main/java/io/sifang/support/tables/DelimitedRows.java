package io.sifang.support.tables;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/** Parses rows strictly, because one stray quote would otherwise swallow the rows below it. */
final class DelimitedRows extends FilterReader {
  private static final int LONGEST_ROW = 100_000;

  private int row = 1;
  private int readForRow;

  private DelimitedRows(Reader text) {
    super(text);
  }

  static Stream<Row> of(Path file, Charset charset, char delimiter) throws IOException {
    DelimitedRows text =
        new DelimitedRows(
            new InputStreamReader(
                new UnicodeBOMInputStream(Files.newInputStream(file)), charset.newDecoder()));
    Iterator<CSVRecord> records =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter).get().parse(text).iterator();
    return Stream.generate(() -> text.next(records))
        .takeWhile(Objects::nonNull)
        .onClose(() -> Uncheck.run(text::close));
  }

  private @Nullable Row next(Iterator<CSVRecord> records) {
    try {
      readForRow = 0;
      return records.hasNext() ? new Row(row++, records.next().toList()) : null;
    } catch (UncheckedIOException e) {
      throw Table.unreadable(
          e.getCause() instanceof CharacterCodingException
              ? "mixes encodings or is cut off, at or after row " + row
              : "has a quote that is not closed, or text after a closing quote, in row " + row);
    }
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (readForRow > LONGEST_ROW) {
      throw Table.unreadable(
          "has more than 100,000 characters in row " + row + "; is a quote not closed?");
    }
    int count = super.read(buffer, offset, length);
    readForRow += count;
    return count;
  }
}
