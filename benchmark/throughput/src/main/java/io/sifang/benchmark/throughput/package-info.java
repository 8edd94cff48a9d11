/** scripts/bench: Sifang and the textbook baseline, measured from outside in one run. */
@NullMarked
package io.sifang.benchmark.throughput;

import org.jspecify.annotations.NullMarked;
