/** The metrics that every service exports. */
@NullMarked
package io.sifang.support.metrics;

import org.jspecify.annotations.NullMarked;
