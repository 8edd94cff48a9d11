/** What a stack keeps on disk. */
@NullMarked
package io.sifang.stack.data;

import org.jspecify.annotations.NullMarked;
