/** Shows where an order would go, and stores nothing. */
@NullMarked
package io.sifang.order.preview;

import org.jspecify.annotations.NullMarked;
