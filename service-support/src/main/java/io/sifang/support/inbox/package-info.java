/** Receiving: messages are handled in batches, and acknowledged only after the commit. */
@NullMarked
package io.sifang.support.inbox;

import org.jspecify.annotations.NullMarked;
