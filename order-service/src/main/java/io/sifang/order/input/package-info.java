/** An order as a shop sends it, with its limits. */
@NullMarked
package io.sifang.order.input;

import org.jspecify.annotations.NullMarked;
