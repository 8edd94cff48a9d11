/** The messages between the services. Each travels as the {@code data} of a CloudEvent. */
@NullMarked
package io.sifang.model.message;

import org.jspecify.annotations.NullMarked;
