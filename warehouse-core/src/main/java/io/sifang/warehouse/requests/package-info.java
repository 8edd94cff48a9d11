/** Does what the order service asks. */
@NullMarked
package io.sifang.warehouse.requests;

import org.jspecify.annotations.NullMarked;
