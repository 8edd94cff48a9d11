/** Measures the address resolver: how often it is right, and how fast. */
@NullMarked
package io.sifang.benchmark.addresses;

import org.jspecify.annotations.NullMarked;
