/** Works out where in China an address is, offline, and says so when it cannot tell. */
@NullMarked
package io.sifang.address;

import org.jspecify.annotations.NullMarked;
