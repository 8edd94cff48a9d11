/** The calls by which people change orders and steer warehouses. */
@NullMarked
package io.sifang.order.steering;

import org.jspecify.annotations.NullMarked;
