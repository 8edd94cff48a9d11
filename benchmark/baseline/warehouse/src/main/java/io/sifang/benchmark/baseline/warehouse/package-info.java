/** The textbook warehouse: no check for repeats, and no event back. */
@NullMarked
package io.sifang.benchmark.baseline.warehouse;

import org.jspecify.annotations.NullMarked;
