/** The clock, and ids that sort by it. */
@NullMarked
package io.sifang.support.time;

import org.jspecify.annotations.NullMarked;
