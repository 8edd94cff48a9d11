/** What a file's columns and status words mean: built-in layouts, and each shop's own mapping. */
@NullMarked
package io.sifang.order.imports.layouts;

import org.jspecify.annotations.NullMarked;
