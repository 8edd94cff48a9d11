/** Results as text, JSON and a chart. */
@NullMarked
package io.sifang.benchmark.throughput.report;

import org.jspecify.annotations.NullMarked;
