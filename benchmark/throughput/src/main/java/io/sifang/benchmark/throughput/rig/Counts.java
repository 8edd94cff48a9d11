package io.sifang.benchmark.throughput.rig;

/**
 * What the databases have gained in a run.
 *
 * @param finished the orders that have come as far as their system takes them
 */
public record Counts(long orders, long shipments, long finished) {}
