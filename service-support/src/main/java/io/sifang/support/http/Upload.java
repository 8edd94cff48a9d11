package io.sifang.support.http;

import io.sifang.support.problems.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/**
 * A large body, kept off the heap in a file that only this user can read, until it is closed. Its
 * path must be among {@code sifang.large-body-paths}.
 */
public record Upload(Path file) implements AutoCloseable {
  static final int MOST_BYTES = 50 << 20;
  static final String TOO_LARGE = "The body is larger than 50 MB";

  public static Upload of(InputStream body) throws IOException {
    Upload upload = new Upload(Files.createTempFile("sifang-upload-", ""));
    try (OutputStream out = Files.newOutputStream(upload.file)) {
      if (IOUtils.copyLarge(body, out, 0, MOST_BYTES + 1L) > MOST_BYTES) {
        throw Problems.tooLarge(TOO_LARGE);
      }
      return upload;
    } catch (IOException | RuntimeException failure) {
      upload.close();
      throw failure;
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }
}
