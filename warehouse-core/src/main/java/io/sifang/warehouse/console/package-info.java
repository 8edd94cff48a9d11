/** The pages of a warehouse: picking, packing slips, the scan at the door, and stock. */
@NullMarked
package io.sifang.warehouse.console;

import org.jspecify.annotations.NullMarked;
