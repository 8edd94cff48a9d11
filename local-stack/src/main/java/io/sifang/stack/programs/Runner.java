package io.sifang.stack.programs;

/** Where a program runs: in a native process or in a container. */
interface Runner {
  void launch();

  boolean isAlive();

  void signal(Signal signal);

  /** Gives back whatever outlives the program's last run. */
  default void discard() {}
}
