/** Numbers what the warehouse reports, so that the order service notices a lost event. */
@NullMarked
package io.sifang.warehouse.events;

import org.jspecify.annotations.NullMarked;
