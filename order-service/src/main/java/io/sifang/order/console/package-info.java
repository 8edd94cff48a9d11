/** The pages of the order service. They call the same classes as the API does. */
@NullMarked
package io.sifang.order.console;

import org.jspecify.annotations.NullMarked;
