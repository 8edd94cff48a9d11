/** API keys, and who stands behind a request. */
@NullMarked
package io.sifang.support.keys;

import org.jspecify.annotations.NullMarked;
