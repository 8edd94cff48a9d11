package io.sifang.testing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The raw calls of one test, which are closed together. */
public final class RawCalls implements AutoCloseable {
  private final List<RawCall> opened = new ArrayList<>();

  public List<RawCall> open(int count, Supplier<RawCall> call) {
    return Stream.generate(call).limit(count).map(this::keep).toList();
  }

  public RawCall keep(RawCall call) {
    opened.add(call);
    return call;
  }

  @Override
  public void close() throws IOException {
    for (RawCall call : opened) {
      call.close();
    }
  }
}
