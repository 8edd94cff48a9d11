/** Takes new orders, and commits those that arrive together in one transaction. */
@NullMarked
package io.sifang.order.intake;

import org.jspecify.annotations.NullMarked;
