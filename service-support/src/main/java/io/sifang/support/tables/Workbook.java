package io.sifang.support.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An open file of one format, as sheets of rows. A CSV file is one sheet without a name. */
interface Workbook extends Closeable {
  List<Sheet> visibleSheets();

  /** A sheet that has not been read yet. */
  record Sheet(Location location, Source<Rows> rows) {}

  /** Gives a sheet's rows one by one, and null after the last. */
  interface Rows {
    @Nullable Row read() throws IOException, XMLStreamException;
  }

  /** Reads something from the file. */
  interface Source<T> {
    T read() throws IOException, XMLStreamException;
  }
}
