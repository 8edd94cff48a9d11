/** Orders from the file that a marketplace exports. */
@NullMarked
package io.sifang.order.imports;

import org.jspecify.annotations.NullMarked;
