/** Carries an order's trace through the outbox and the broker, where batches mix many traces. */
@NullMarked
package io.sifang.support.tracing;

import org.jspecify.annotations.NullMarked;
