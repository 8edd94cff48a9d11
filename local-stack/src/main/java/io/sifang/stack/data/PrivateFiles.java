package io.sifang.stack.data;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.nio.file.attribute.PosixFilePermissions.fromString;

import io.sifang.stack.StackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Files and directories that only their owner can read. */
public final class PrivateFiles {
  private PrivateFiles() {}

  public static Path directory(Path path) {
    try {
      return Files.isDirectory(path)
          ? path
          : Files.createDirectories(path, asFileAttribute(fromString("rwx------")));
    } catch (IOException e) {
      throw new StackException("Cannot create the directory " + path, e);
    }
  }

  /** Replaces the file in one step, so that a reader never sees half of it. */
  public static Path write(Path path, String text) {
    try {
      Path draft = Files.createTempFile(path.getParent(), ".draft", "");
      Files.writeString(draft, text, WRITE, SYNC);
      return Files.move(draft, path, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new StackException("Cannot write " + path, e);
    }
  }

  /** Deletes a file, or a directory with all that is in it, if it is there. */
  public static void delete(Path path) {
    if (!Files.exists(path)) {
      return;
    }
    try (Stream<Path> tree = Files.walk(path)) {
      for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(entry);
      }
    } catch (IOException e) {
      throw new StackException("Cannot delete " + path, e);
    }
  }
}
