/** What the order service tells an operator's tools: metrics, and a log line for each step. */
@NullMarked
package io.sifang.order.metrics;

import org.jspecify.annotations.NullMarked;
