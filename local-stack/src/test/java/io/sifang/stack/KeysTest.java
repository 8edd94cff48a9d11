package io.sifang.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.stack.data.DataDirectory;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysTest {
  private static final String MINE = "shop:mine:" + "a".repeat(64);

  @Test
  void theUsersOwnKeysAreAddedToTheGeneratedOnesEachOnce(@TempDir Path directory) {
    try (DataDirectory data = DataDirectory.at(directory)) {
      String generated = new Keys(data.settings(), "").configuration();
      String oneOfThem = generated.substring(0, generated.indexOf(','));

      Keys keys = new Keys(data.settings(), " " + MINE + ",\n" + oneOfThem + ",");

      assertThat(keys.configuration()).isEqualTo(MINE + "," + generated);
    }
  }
}
