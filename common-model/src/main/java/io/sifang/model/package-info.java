/** What crosses the wire between Sifang's services. Plain records, with no framework. */
@NullMarked
package io.sifang.model;

import org.jspecify.annotations.NullMarked;
