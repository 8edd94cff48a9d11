/** Whether an address leads to a door. Not part of the API. */
@NullMarked
package io.sifang.address.delivery;

import org.jspecify.annotations.NullMarked;
