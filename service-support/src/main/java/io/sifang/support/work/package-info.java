/** Background work that outlasts any outage. */
@NullMarked
package io.sifang.support.work;

import org.jspecify.annotations.NullMarked;
