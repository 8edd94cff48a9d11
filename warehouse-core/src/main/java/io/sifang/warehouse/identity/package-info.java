/** Which warehouse this is. */
@NullMarked
package io.sifang.warehouse.identity;

import org.jspecify.annotations.NullMarked;
