/** Compares the ledger with the five databases. */
@NullMarked
package io.sifang.chaos.check;

import org.jspecify.annotations.NullMarked;
