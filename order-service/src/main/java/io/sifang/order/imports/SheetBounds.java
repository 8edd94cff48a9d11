package io.sifang.order.imports;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.InputStream;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The workbook library allocates whatever a cell's address or a text's number asks for, so a small
 * damaged file could exhaust the heap. This refuses what no spreadsheet writes.
 */
final class SheetBounds {
  private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[0-9]{1,7}");
  private static final int MOST_SHARED_TEXTS = 2_000_000;

  /** In characters, with each cell counted as this many. */
  private static final int LARGEST_ROW = 400_000;

  private static final int SIZE_OF_A_CELL = 20;

  private SheetBounds() {}

  static void check(InputStream sheet) throws XMLStreamException {
    XMLStreamReader xml = new InputFactoryImpl().createXMLStreamReader(sheet);
    int rowSize = 0;
    boolean shared = false;
    while (xml.hasNext()) {
      int event = xml.next();
      String element = event == START_ELEMENT ? xml.getLocalName() : "";
      if (event == CHARACTERS) {
        rowSize += xml.getTextLength();
      } else if (element.equals("row")) {
        rowSize = 0;
      } else if (element.equals("c")) {
        String address = xml.getAttributeValue(null, "r");
        require(address == null || ADDRESS.matcher(address).matches());
        shared = "s".equals(xml.getAttributeValue(null, "t"));
        rowSize += SIZE_OF_A_CELL;
      } else if (shared && element.equals("v")) {
        String number = xml.getElementText();
        require(number.isEmpty() || Integer.parseInt(number) < MOST_SHARED_TEXTS);
      } else if (xml.isEndElement() && xml.getLocalName().equals("sheetData")) {
        return;
      }
      require(rowSize <= LARGEST_ROW);
    }
  }

  private static void require(boolean plausible) throws XMLStreamException {
    if (!plausible) {
      throw new XMLStreamException("The sheet is out of bounds");
    }
  }
}
