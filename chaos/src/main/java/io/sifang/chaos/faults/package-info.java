/** What goes wrong, and when. */
@NullMarked
package io.sifang.chaos.faults;

import org.jspecify.annotations.NullMarked;
