package io.sifang.benchmark.throughput.load;

/** One created order: when it was meant to be sent, by {@link System#nanoTime}, and its JSON. */
public record Sample(long dueAt, String order) {}
