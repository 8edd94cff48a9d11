/** The system under test, with a breakable link on each of its connections. */
@NullMarked
package io.sifang.chaos.rig;

import org.jspecify.annotations.NullMarked;
