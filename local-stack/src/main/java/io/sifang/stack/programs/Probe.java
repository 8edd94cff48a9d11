package io.sifang.stack.programs;

import java.io.IOException;
import java.sql.SQLException;

/** Asks a program whether it is ready for work. A failure to ask counts as "not yet". */
@FunctionalInterface
public interface Probe {
  boolean isReady() throws IOException, SQLException;
}
