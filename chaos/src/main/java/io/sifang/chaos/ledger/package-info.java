/** What was asked and what was answered, kept apart from the system under test. */
@NullMarked
package io.sifang.chaos.ledger;

import org.jspecify.annotations.NullMarked;
