/** The divisions and all their names. Not part of the API. */
@NullMarked
package io.sifang.address.gazetteer;

import org.jspecify.annotations.NullMarked;
