/** How PostgreSQL and RabbitMQ are set up, natively and in containers. */
@NullMarked
package io.sifang.stack.servers;

import org.jspecify.annotations.NullMarked;
