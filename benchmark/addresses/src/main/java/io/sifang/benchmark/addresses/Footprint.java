package io.sifang.benchmark.addresses;

import io.sifang.address.AddressResolver;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.ref.Reference;
import java.util.Locale;

/** What a fresh JVM pays for the resolver: the time to its first answer, and the heap it keeps. */
public final class Footprint {
  private Footprint() {}

  public static void main(String[] arguments) {
    long heapBefore = liveHeap();
    long start = System.nanoTime();
    AddressResolver resolver = AddressResolver.load();
    resolver.resolve("浙江省杭州市西湖区文三路90号");
    long nanoseconds = System.nanoTime() - start;
    long heap;
    try {
      heap = liveHeap() - heapBefore;
    } finally {
      Reference.reachabilityFence(resolver);
    }
    System.out.printf(
        Locale.ROOT,
        "Loaded and answered in %d ms; keeps %.1f MB of heap%n",
        nanoseconds / 1_000_000,
        heap / 1e6);
  }

  private static long liveHeap() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
