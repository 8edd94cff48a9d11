package io.sifang.support.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;

/** The texts that an XLSX file's cells point to, kept in a file. POI's table is on the heap. */
final class SharedStrings implements Closeable {
  private static final int MAX_COUNT = 2_000_000;
  private static final int MAX_BYTES = 100 << 20;

  private final FileChannel file =
      FileChannel.open(Files.createTempFile("sifang-texts-", ""), READ, WRITE, DELETE_ON_CLOSE);
  private ByteBuffer texts = ByteBuffer.allocate(0);
  private int[] starts = {0};

  SharedStrings() throws IOException {}

  void load(XmlPart part, Location workbook) throws IOException, XMLStreamException {
    OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file));
    IntStream.Builder offsets = IntStream.builder().add(0);
    int end = 0;
    for (int count = 1; part.next("si"); count++) {
      byte[] text = part.text().getBytes(UTF_8);
      end += text.length;
      if (count > MAX_COUNT || end > MAX_BYTES) {
        throw workbook.tooLarge();
      }
      out.write(text);
      offsets.add(end);
    }
    out.flush();
    starts = offsets.build().toArray();
    texts = file.map(FileChannel.MapMode.READ_ONLY, 0, end);
  }

  String get(int index) {
    byte[] text = new byte[starts[index + 1] - starts[index]];
    texts.get(starts[index], text);
    return new String(text, UTF_8);
  }

  @Override
  public void close() throws IOException {
    try (file) {
      // The mapping would keep the disk space until the next full collection.
      texts = ByteBuffer.allocate(0);
      file.truncate(0);
    }
  }
}
