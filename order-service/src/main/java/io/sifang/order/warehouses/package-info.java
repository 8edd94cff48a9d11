/** The warehouses that orders can go to. */
@NullMarked
package io.sifang.order.warehouses;

import org.jspecify.annotations.NullMarked;
