/** Lists with cursors. */
@NullMarked
package io.sifang.support.paging;

import org.jspecify.annotations.NullMarked;
