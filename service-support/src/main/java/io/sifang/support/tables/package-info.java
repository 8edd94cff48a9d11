/** Tables as spreadsheets save and open them. */
@NullMarked
package io.sifang.support.tables;

import org.jspecify.annotations.NullMarked;
