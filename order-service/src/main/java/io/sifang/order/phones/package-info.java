/** Reads phone numbers as people type them, and finds the orders that have one. */
@NullMarked
package io.sifang.order.phones;

import org.jspecify.annotations.NullMarked;
