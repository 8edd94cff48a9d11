/** Which shop a call is about. */
@NullMarked
package io.sifang.order.shops;

import org.jspecify.annotations.NullMarked;
