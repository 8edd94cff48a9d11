/**
 * Stage two: which names occur in the address, and what stands around them. Not part of the API.
 */
@NullMarked
package io.sifang.address.mentions;

import org.jspecify.annotations.NullMarked;
