/** The two systems on one pair of servers, and the instruments that read them. */
@NullMarked
package io.sifang.benchmark.throughput.rig;

import org.jspecify.annotations.NullMarked;
