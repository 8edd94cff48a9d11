package io.sifang.order.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sifang.order.input.ItemRequest;
import io.sifang.support.problems.Problems;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Gathers the rows of each order on disk. They may stand anywhere in the file, and 50 MB of them
 * would not fit the heap. Each stored row points to the one before it in its order.
 */
final class Spool implements Closeable {
  private static final long MOST_BYTES = 150 << 20;

  /** Past every field's limit, so a text that is cut here is still refused as too long. */
  private static final int LONGEST_CELL = 1_002;

  private static final long NONE = -1;
  private static final List<Field> FIELDS = List.of(Field.values());

  private final Path path = Files.createTempFile("sifang-import-", "");
  private final RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
  private final Map<UUID, Long> lastRows = new LinkedHashMap<>();
  private long end;

  Spool() throws IOException {}

  void add(String order, Line line) throws IOException {
    Long before = lastRows.put(UUID.nameUUIDFromBytes(order.getBytes(UTF_8)), end);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(before == null ? NONE : before);
    out.writeInt(line.row());
    out.writeUTF(line.fault().orElse(""));
    for (Field field : FIELDS) {
      String cell = line.get(field);
      out.writeUTF(cell.substring(0, Math.min(cell.length(), LONGEST_CELL)));
    }
    file.write(
        ByteBuffer.allocate(Integer.BYTES + bytes.size())
            .putInt(bytes.size())
            .put(bytes.toByteArray())
            .array());
    end += Integer.BYTES + bytes.size();
    if (end > MOST_BYTES) {
      throw Problems.tooLarge("The file unpacks to more than 150 MB of orders; split it");
    }
  }

  /** A handle on each order, in the sequence in which the file first names them. */
  Collection<Long> orders() {
    return lastRows.values();
  }

  /** The order's rows; of one that has too many, only enough to show that. */
  List<Line> linesOf(long order) throws IOException {
    Deque<Line> lines = new ArrayDeque<>();
    for (long at = order; at != NONE && lines.size() <= ItemRequest.MOST_LINES; ) {
      file.seek(at);
      byte[] bytes = read(ByteBuffer.wrap(read(Integer.BYTES)).getInt());
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      at = in.readLong();
      int row = in.readInt();
      Optional<String> fault = Optional.of(in.readUTF()).filter(text -> !text.isEmpty());
      Map<Field, String> values = new EnumMap<>(Field.class);
      for (Field field : FIELDS) {
        values.put(field, in.readUTF());
      }
      values.values().removeIf(String::isEmpty);
      lines.addFirst(new Line(row, values, fault));
    }
    return List.copyOf(lines);
  }

  private byte[] read(int length) throws IOException {
    byte[] bytes = new byte[length];
    file.readFully(bytes);
    return bytes;
  }

  @Override
  public void close() throws IOException {
    file.close();
    Files.delete(path);
  }
}
