package io.sifang.benchmark.throughput.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Reads no more of an HTTP response than its status and where it ends. */
final class Response {
  private static final byte[] LENGTH_HEADER = "content-length:".getBytes(US_ASCII);
  private static final int LOWER_CASE_BIT = 0x20;
  private static final int STATUS_OFFSET = "HTTP/1.1 ".length();

  private final ByteBuffer buffer = ByteBuffer.allocate(4_096);
  private final byte[] bytes = buffer.array();
  private int bodyOffset;

  /** Where the next bytes go. */
  ByteBuffer buffer() {
    return buffer;
  }

  boolean isComplete() {
    int length = -1;
    int line = 0;
    for (int i = 0; i < buffer.position(); i++) {
      if (bytes[i] != '\n') {
        continue;
      }
      if (i - line == 1) {
        bodyOffset = i + 1;
        if (length < 0 || bodyOffset + length > bytes.length) {
          throw new IllegalStateException(
              "A response must state its length and fit 4 KB: " + new String(bytes, 0, i, UTF_8));
        }
        return buffer.position() >= bodyOffset + length;
      }
      if (statesLength(line)) {
        length = number(line + LENGTH_HEADER.length, i);
      }
      line = i + 1;
    }
    return false;
  }

  int status() {
    return number(STATUS_OFFSET, STATUS_OFFSET + 3);
  }

  String body() {
    return new String(bytes, bodyOffset, buffer.position() - bodyOffset, UTF_8);
  }

  private boolean statesLength(int line) {
    for (int i = 0; i < LENGTH_HEADER.length; i++) {
      if ((bytes[line + i] | LOWER_CASE_BIT) != LENGTH_HEADER[i]) {
        return false;
      }
    }
    return true;
  }

  private int number(int from, int to) {
    int number = 0;
    for (int i = from; i < to; i++) {
      if (bytes[i] >= '0' && bytes[i] <= '9') {
        number = number * 10 + bytes[i] - '0';
      }
    }
    return number;
  }
}
