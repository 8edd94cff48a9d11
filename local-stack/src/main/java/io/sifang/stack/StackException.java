package io.sifang.stack;

/** Why the stack cannot go on, worded for the person who started it. */
public final class StackException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StackException(String message) {
    super(message);
  }

  public StackException(String message, Throwable cause) {
    super(message + ": " + cause, cause);
  }
}
