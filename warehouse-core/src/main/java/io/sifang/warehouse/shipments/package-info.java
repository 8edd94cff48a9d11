/** The shipments that this warehouse holds. */
@NullMarked
package io.sifang.warehouse.shipments;

import org.jspecify.annotations.NullMarked;
