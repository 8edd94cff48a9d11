/** Backs up a stack to one file, fills a new directory from it, and notices a copied directory. */
@NullMarked
package io.sifang.stack.backup;

import org.jspecify.annotations.NullMarked;
