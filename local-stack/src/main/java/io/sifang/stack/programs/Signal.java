package io.sifang.stack.programs;

/** The POSIX signals that a program can be sent. */
public enum Signal {
  INT,
  TERM,
  KILL,
  STOP,
  CONT
}
