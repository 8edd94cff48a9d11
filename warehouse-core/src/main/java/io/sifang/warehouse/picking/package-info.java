/** What to take from the shelves. */
@NullMarked
package io.sifang.warehouse.picking;

import org.jspecify.annotations.NullMarked;
