package io.sifang.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsIT {
  private static final String MAKE = "\"$CHECKOUT/deploy/make-secrets\" . \"$@\"";

  private Shell shell;

  @BeforeEach
  void makeSecrets(@TempDir Path directory) throws Exception {
    shell = Shell.in(directory);
    shell.run(MAKE, "shop:tea");
  }

  @Test
  void aSecondRunChangesNothing() throws Exception {
    String everything = "find secrets -type f -exec cksum {} + | sort";
    String before = shell.run(everything);

    shell.run(MAKE);

    assertThat(shell.run(everything)).isEqualTo(before);
  }

  @Test
  void neitherGitNorAnotherUserSeesThem() throws Exception {
    assertThat(shell.run("git init -q . && git status --porcelain -uall")).isEmpty();
    assertThat(shell.run("ls -ld secrets")).startsWith("drwx------");
  }

  @Test
  void aShopsKeyIsReplacedByAddingOneFileAndDeletingAnother() throws Exception {
    String shops = "grep -o 'shop:tea:[0-9a-f]*' secrets/api-keys.env";
    String old = shell.run(shops);

    shell.run("touch secrets/keys/shop.tea+new; " + MAKE);
    assertThat(shell.run(shops)).hasLineCount(2).contains(old);

    shell.run("rm secrets/keys/shop.tea; " + MAKE);
    assertThat(shell.run(shops)).hasLineCount(1).doesNotContain(old);
  }

  @Test
  void aNameThatIsNoRegionIsRefused() {
    assertThatThrownBy(() -> shell.run(MAKE, "warehouse:Central China"))
        .hasMessageContaining("warehouse:REGION: warehouse:Central China");
  }
}
