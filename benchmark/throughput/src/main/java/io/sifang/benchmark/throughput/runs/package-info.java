/** One run from its first request to its last shipment, and statistics over several. */
@NullMarked
package io.sifang.benchmark.throughput.runs;

import org.jspecify.annotations.NullMarked;
