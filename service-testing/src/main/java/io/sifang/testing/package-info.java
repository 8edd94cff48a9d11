/** What the services' own tests share. */
@NullMarked
package io.sifang.testing;

import org.jspecify.annotations.NullMarked;
