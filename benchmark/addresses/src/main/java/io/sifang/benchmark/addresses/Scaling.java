package io.sifang.benchmark.addresses;

import io.sifang.address.AddressResolver;
import io.sifang.address.Resolution;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Time against length: ten times the characters should take about ten times as long. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class Scaling {
  private final AddressResolver resolver = AddressResolver.load();
  private String address = "";

  @Param({"500", "5000", "50000"})
  public int characters;

  /** An ambiguous name, so that the whole text is also searched for a postal code. */
  @Setup
  public void write() {
    address = ("鼓楼区" + "人民路18号3楼，请放门口 ".repeat(characters)).substring(0, characters);
  }

  @Benchmark
  public Resolution oneAddress() {
    return resolver.resolve(address);
  }
}
