/** Starts, watches and stops programs, as native processes or in containers. */
@NullMarked
package io.sifang.stack.programs;

import org.jspecify.annotations.NullMarked;
