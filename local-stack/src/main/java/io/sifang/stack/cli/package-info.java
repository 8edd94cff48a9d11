/** The command behind scripts/run. */
@NullMarked
package io.sifang.stack.cli;

import org.jspecify.annotations.NullMarked;
