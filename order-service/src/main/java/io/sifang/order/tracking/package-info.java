/** Follows what the warehouses report. */
@NullMarked
package io.sifang.order.tracking;

import org.jspecify.annotations.NullMarked;
