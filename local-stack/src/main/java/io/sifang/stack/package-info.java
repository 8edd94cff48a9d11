/** Starts PostgreSQL, RabbitMQ and the services on one machine, for people and for tests. */
@NullMarked
package io.sifang.stack;

import org.jspecify.annotations.NullMarked;
