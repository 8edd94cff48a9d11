package io.sifang.support.tables;

import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.poi.util.XMLHelper;

/** Streams one XML part of a workbook. It ignores namespaces, which differ in "Strict" files. */
final class XmlPart {
  /** The parser holds a whole tag or comment in memory, and every element that is open. */
  private static final int MAX_BYTES_PER_EVENT = 1 << 20;

  private static final int MAX_DEPTH = 100;

  private final XMLStreamReader xml;
  private int bytesOfEvent;
  private int depth;

  XmlPart(InputStream part) throws XMLStreamException {
    xml =
        XMLHelper.newXMLInputFactory()
            .createXMLStreamReader(
                new ProxyInputStream(part) {
                  @Override
                  protected void afterRead(int count) throws IOException {
                    bytesOfEvent += count;
                    if (bytesOfEvent > MAX_BYTES_PER_EVENT) {
                      throw new IOException("A tag is too long");
                    }
                  }
                });
  }

  /** How deep the current element lies. The root is at 1. */
  int depth() {
    return depth;
  }

  /** Goes to the next element inside the one at this depth. False at that one's end. */
  boolean nextWithin(int parentDepth) throws XMLStreamException {
    while (depth >= parentDepth && xml.getEventType() != END_DOCUMENT) {
      if (advance() == START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  /** Goes to the next element of this name. False if there is none. */
  boolean next(String name) throws XMLStreamException {
    while (nextWithin(0)) {
      if (name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  String name() {
    return xml.getLocalName();
  }

  /** Empty if the element has no such attribute. */
  String attribute(String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  /** The current element's text, without phonetic guides. It is cut off past a row's limit. */
  String text() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    int own = depth;
    boolean isRich = name().equals("si") || name().equals("is");
    boolean isWanted = !isRich;
    boolean isPhonetic = false;
    while (depth >= own) {
      int event = advance();
      if (isRich && (event == START_ELEMENT || event == END_ELEMENT)) {
        isPhonetic = name().equals("rPh") ? event == START_ELEMENT : isPhonetic;
        isWanted = event == START_ELEMENT && name().equals("t") && !isPhonetic;
      } else if (isWanted && xml.isCharacters() && text.length() <= Row.MAX_LENGTH) {
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
      }
    }
    return text.toString();
  }

  private int advance() throws XMLStreamException {
    bytesOfEvent = 0;
    int event = xml.next();
    if (event == END_ELEMENT) {
      depth--;
    } else if (event == START_ELEMENT && ++depth > MAX_DEPTH) {
      throw new XMLStreamException("Elements are nested too deep");
    }
    return event;
  }
}
