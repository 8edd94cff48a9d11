/**
 * Stage three: the divisions that the names add up to, and how far to trust each. Not part of the
 * API.
 */
@NullMarked
package io.sifang.address.readings;

import org.jspecify.annotations.NullMarked;
