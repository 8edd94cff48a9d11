/** Routes held orders by themselves, oldest first, once they can go. */
@NullMarked
package io.sifang.order.holds;

import org.jspecify.annotations.NullMarked;
