package io.sifang.stack.programs;

import java.util.List;

/** Where a program runs: in a native process or in a container. */
interface Runner {
  void launch();

  boolean isAlive();

  void signal(Signal signal);

  String runTool(String tool, List<String> arguments);

  /** Gives back whatever outlives the program's last run. */
  default void discard() {}
}
