/** Sorts a pasted line into a recipient and an address, and stores nothing. */
@NullMarked
package io.sifang.order.addresses;

import org.jspecify.annotations.NullMarked;
