/** Sorts a pasted "name, phone, address" into its parts. Not part of the API. */
@NullMarked
package io.sifang.address.pasted;

import org.jspecify.annotations.NullMarked;
