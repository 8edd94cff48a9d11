/** Shops, warehouse staff and an operator, all at work through the public API. */
@NullMarked
package io.sifang.chaos.traffic;

import org.jspecify.annotations.NullMarked;
