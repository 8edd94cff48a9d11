package io.sifang.benchmark.addresses;

import io.sifang.address.AddressResolver;
import io.sifang.address.Place;
import io.sifang.address.Resolution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Addresses a second on one core, over every county in five ways of writing it, shuffled. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 12, time = 1)
@Measurement(iterations = 6, time = 1)
@OutputTimeUnit(TimeUnit.SECONDS)
public class Throughput {
  private final AddressResolver resolver = AddressResolver.load();
  private final List<String> addresses = addresses(resolver.counties());
  private int next;

  @Benchmark
  public Resolution addresses() {
    next = (next + 1) % addresses.size();
    return resolver.resolve(addresses.get(next));
  }

  private static List<String> addresses(List<Place> counties) {
    List<String> addresses = new ArrayList<>();
    for (Place county : counties) {
      String city = Objects.toString(county.city(), "");
      String full = county.province() + city + county.district();
      addresses.add(full + "南京东路300号3号楼1201室");
      addresses.add(city + county.district() + "城关镇人民路18号");
      addresses.add(county.district() + "建设大街5号阳光花园");
      addresses.add(full.replaceAll("[省市]", "") + "中山北路90号");
      addresses.add("张三，13800000000，" + full + " 解放路1号");
    }
    Collections.shuffle(addresses, new Random(2260));
    return addresses;
  }
}
