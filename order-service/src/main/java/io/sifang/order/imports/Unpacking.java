package io.sifang.order.imports;

import io.sifang.support.problems.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Measures what a workbook really unpacks to before it is parsed: its stated sizes may be false.
 */
final class Unpacking {
  private static final long MEGABYTE = 1 << 20;
  private static final long MOST_UNPACKED = 400 * MEGABYTE;
  private static final int HIGHEST_RATIO = 100;

  /** Sheets are streamed, but the texts that their cells share stay on the heap. */
  private static final long MOST_ON_HEAP = 64 * MEGABYTE;

  /** What a text costs beyond its bytes, spread over the four tags around it. */
  private static final int HEAP_PER_TAG = 7;

  private long mayUnpack;
  private long mayKeep = MOST_ON_HEAP;

  private Unpacking(long packed) {
    mayUnpack = Math.min(MOST_UNPACKED, 10 * MEGABYTE + HIGHEST_RATIO * packed);
  }

  static void check(Path file) throws IOException, XMLStreamException {
    Unpacking unpacking = new Unpacking(Files.size(file));
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        boolean xml = entry.getName().endsWith(".xml");
        boolean sheet = xml && entry.getName().contains("worksheets/");
        try (InputStream part = zip.getInputStream(entry)) {
          unpacking.measure(part, xml && !sheet);
        }
        if (sheet) {
          try (InputStream part = zip.getInputStream(entry)) {
            SheetBounds.check(part);
          }
        }
      }
    }
  }

  private void measure(InputStream part, boolean kept) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long sinceTag = 0;
    for (int count; (count = part.read(buffer)) >= 0; ) {
      int tags = 0;
      for (int i = 0; i < count; i++) {
        tags += buffer[i] == '<' ? 1 : 0;
      }
      sinceTag = tags == 0 ? sinceTag + count : 0;
      mayUnpack -= count;
      mayKeep -= kept ? count + (long) tags * HEAP_PER_TAG : 0;
      if (mayUnpack < 0 || mayKeep < 0 || sinceTag > MEGABYTE) {
        throw Problems.tooLarge("The workbook unpacks to too much; split it, or save it as CSV");
      }
    }
  }
}
