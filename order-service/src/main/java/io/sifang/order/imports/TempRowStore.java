package io.sifang.order.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.sifang.order.imports.layouts.Columns;
import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.Meaning;
import io.sifang.order.input.ItemRequest;
import io.sifang.order.input.OrderRequest;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.problems.Problems;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.apache.commons.lang3.StringUtils;

/**
 * Groups the rows by order in a temporary file. They may be anywhere in the upload, and 50 MB of
 * them would not fit the heap. Each stored row points to the one before it in its order.
 */
final class TempRowStore implements Closeable {
  /** Room for the largest order in two overlapping exports. */
  static final int MAX_ROWS_OF_AN_ORDER = 2 * (ItemRequest.MAX_LINES + 1);

  private static final long MAX_BYTES = 150 << 20;

  /** Longer than every field's limit, so a text that is cut here is still refused as too long. */
  private static final int MAX_CELL_LENGTH = 2 * (OrderRequest.MAX_NOTE + 1);

  private static final long NONE = -1;

  private final FileChannel file =
      FileChannel.open(Files.createTempFile("sifang-import-", ""), READ, WRITE, DELETE_ON_CLOSE);
  private final DataOutputStream appender =
      new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
  private final Map<UUID, Long> lastRows = new LinkedHashMap<>();
  private final List<Columns> headers = new ArrayList<>();

  TempRowStore() throws IOException {}

  void add(String order, ParsedRow line) {
    Long before =
        lastRows.put(UUID.nameUUIDFromBytes(order.getBytes(UTF_8)), (long) appender.size());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
    try {
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeLong(before == null ? NONE : before);
      write(line, out);
      appender.writeInt(bytes.size());
      bytes.writeTo(appender);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (appender.size() > MAX_BYTES) {
      throw Problems.tooLarge(m -> m.tooManyOrdersInUpload());
    }
  }

  /**
   * Drafts the orders as they first appeared, in batches of about this many rows. With each batch,
   * the reader hears how many percent of the orders it has had.
   */
  <T> void inBatches(int size, Function<List<ParsedRow>, T> drafter, ObjIntConsumer<List<T>> reader)
      throws IOException {
    appender.flush();
    List<T> batch = new ArrayList<>();
    int rows = 0;
    int done = 0;
    for (long order : lastRows.values()) {
      List<ParsedRow> lines = linesOf(order);
      batch.add(drafter.apply(lines));
      rows += lines.size();
      done++;
      if (rows >= size || done == lastRows.size()) {
        reader.accept(batch, 100 * done / lastRows.size());
        batch = new ArrayList<>();
        rows = 0;
      }
    }
  }

  /** The order's rows; of one that has too many, only enough to show that. */
  private List<ParsedRow> linesOf(long order) throws IOException {
    Deque<ParsedRow> lines = new ArrayDeque<>();
    for (long at = order; at != NONE && lines.size() <= MAX_ROWS_OF_AN_ORDER; ) {
      byte[] bytes = bytesAt(at + Integer.BYTES, bytesAt(at, Integer.BYTES).getInt(0)).array();
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      at = in.readLong();
      lines.addFirst(read(in));
    }
    return List.copyOf(lines);
  }

  private ByteBuffer bytesAt(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, position + bytes.position()) < 0) {
        throw new IOException("The temporary file of rows is cut off");
      }
    }
    return bytes;
  }

  private void write(ParsedRow line, DataOutputStream out) throws IOException {
    if (!headers.contains(line.columns())) {
      headers.add(line.columns());
    }
    out.writeShort(headers.indexOf(line.columns()));
    out.writeInt(line.table());
    out.writeInt(line.row());
    out.writeByte(line.values().size());
    for (ParsedRow.Value value : line.values().values()) {
      out.writeShort(value.column());
      out.writeUTF(StringUtils.left(value.text(), MAX_CELL_LENGTH));
    }
    out.writeShort(line.statusWords().size());
    for (ParsedRow.StatusWord statusWord : line.statusWords()) {
      out.writeShort(statusWord.column());
      out.writeUTF(statusWord.meaning().name());
      out.writeUTF(statusWord.word());
    }
    ParsedRow.Fault fault = line.fault();
    out.writeBoolean(fault != null);
    if (fault != null) {
      out.writeShort(fault.column());
      out.writeUTF(fault.detail().toJson());
      out.writeBoolean(fault.isFatal());
    }
    out.writeInt(line.cellsHash());
    out.writeUTF(line.bareNumber());
    out.writeBoolean(line.isMergedWithAbove());
  }

  private ParsedRow read(DataInputStream in) throws IOException {
    Columns columns = headers.get(in.readShort());
    int table = in.readInt();
    int row = in.readInt();
    Map<Field, ParsedRow.Value> values = new EnumMap<>(Field.class);
    for (int left = in.readByte(); left > 0; left--) {
      int column = in.readShort();
      values.put(columns.fieldAt(column), new ParsedRow.Value(column, in.readUTF()));
    }
    List<ParsedRow.StatusWord> statusWords = new ArrayList<>();
    for (int left = in.readShort(); left > 0; left--) {
      statusWords.add(
          new ParsedRow.StatusWord(in.readShort(), Meaning.valueOf(in.readUTF()), in.readUTF()));
    }
    ParsedRow.Fault fault =
        in.readBoolean()
            ? new ParsedRow.Fault(in.readShort(), Phrase.fromJson(in.readUTF()), in.readBoolean())
            : null;
    return new ParsedRow(
        columns,
        table,
        row,
        values,
        statusWords,
        fault,
        in.readInt(),
        in.readUTF(),
        in.readBoolean());
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
