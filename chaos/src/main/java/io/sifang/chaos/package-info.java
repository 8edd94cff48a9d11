/** The command scripts/chaos: one run from start to verdict. */
@NullMarked
package io.sifang.chaos;

import org.jspecify.annotations.NullMarked;
