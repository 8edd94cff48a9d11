/** Decides where an order goes, and says why. */
@NullMarked
package io.sifang.order.routing;

import org.jspecify.annotations.NullMarked;
