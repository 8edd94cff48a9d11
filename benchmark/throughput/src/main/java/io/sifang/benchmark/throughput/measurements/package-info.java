/** One class for each question that the benchmark answers. */
@NullMarked
package io.sifang.benchmark.throughput.measurements;

import org.jspecify.annotations.NullMarked;
