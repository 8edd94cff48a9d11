/** The textbook order service: no keys, no validation, no outbox, no confirms. */
@NullMarked
package io.sifang.benchmark.baseline.orders;

import org.jspecify.annotations.NullMarked;
