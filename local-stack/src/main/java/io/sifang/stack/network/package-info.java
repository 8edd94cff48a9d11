/** A network on loopback that can be made to fail. */
@NullMarked
package io.sifang.stack.network;

import org.jspecify.annotations.NullMarked;
