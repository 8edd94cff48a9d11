/** The load generator. It shares the cores with what it measures, so it is kept very cheap. */
@NullMarked
package io.sifang.benchmark.throughput.load;

import org.jspecify.annotations.NullMarked;
