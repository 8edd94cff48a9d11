/** Orders as a file for a spreadsheet. */
@NullMarked
package io.sifang.order.exports;

import org.jspecify.annotations.NullMarked;
