/** The migrations that need the service's own rules. Flyway looks for them in this package. */
@NullMarked
package db.migration;

import org.jspecify.annotations.NullMarked;
