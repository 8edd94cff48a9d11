/**
 * Stage one: the address as plain characters, and the everyday words in it. Not part of the API.
 */
@NullMarked
package io.sifang.address.text;

import org.jspecify.annotations.NullMarked;
