/** How the model is written as JSON. */
@NullMarked
package io.sifang.support.json;

import org.jspecify.annotations.NullMarked;
