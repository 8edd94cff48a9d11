/** Orders, their shipments and their history. */
@NullMarked
package io.sifang.order.orders;

import org.jspecify.annotations.NullMarked;
