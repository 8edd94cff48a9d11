package io.sifang.stack.data;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.sifang.stack.StackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The directory of one stack, locked for as long as that stack runs. */
public final class DataDirectory implements AutoCloseable {
  private final Path root;
  private final boolean temporary;
  private final FileChannel lock;
  private final Settings settings;

  private DataDirectory(Path root, boolean temporary) throws IOException {
    this.root = PrivateFiles.directory(root).toRealPath();
    this.temporary = temporary;
    this.settings = new Settings(this.root.resolve("settings.properties"));
    this.lock = FileChannel.open(this.root.resolve("lock"), CREATE, WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new StackException(
          "Sifang is already running on the data in %s. Stop it, or give this one its own --data and --port."
              .formatted(this.root));
    }
    // A launcher that was killed leaves it behind, and its presence means "ready".
    PrivateFiles.delete(envFile());
  }

  /** A directory whose data outlives the stack. */
  public static DataDirectory at(Path root) {
    try {
      return new DataDirectory(root, false);
    } catch (IOException e) {
      throw new StackException("Cannot keep data in " + root, e);
    }
  }

  /** A new directory that is deleted on closing. */
  public static DataDirectory temporary() {
    try {
      return new DataDirectory(Files.createTempDirectory("sifang-"), true);
    } catch (IOException e) {
      throw new StackException("Cannot create a temporary directory", e);
    }
  }

  public Path root() {
    return root;
  }

  public boolean isTemporary() {
    return temporary;
  }

  public Settings settings() {
    return settings;
  }

  public Path envFile() {
    return root.resolve("env");
  }

  public Path logOf(String program) {
    return subdirectory("logs").resolve(program + ".log");
  }

  public Path pidFileOf(String program) {
    return subdirectory("pids").resolve(program + ".pid");
  }

  public Path subdirectory(String name) {
    return PrivateFiles.directory(root.resolve(name));
  }

  @Override
  public synchronized void close() {
    if (!lock.isOpen()) {
      return;
    }
    try (lock) {
      PrivateFiles.delete(temporary ? root : envFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
