package io.sifang.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.OnTheSharedStack;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Tests in the one browser. Each starts signed out, in English, and must cause no script error. */
@ExtendWith(InTheBrowser.Starter.class)
abstract class InTheBrowser extends OnTheSharedStack {
  static Browser browser;

  static final class Starter implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
      browser =
          context
              .getRoot()
              .getStore(ExtensionContext.Namespace.GLOBAL)
              .computeIfAbsent(Browser.class, type -> new Browser(), Browser.class);
    }
  }

  static Api shop() {
    return sifang.shop("console");
  }

  @BeforeEach
  void startAfresh() {
    browser.reset();
  }

  @AfterEach
  void noScriptHasFailed() {
    browser.driver.get("about:blank");
    assertThat(browser.errors()).isEmpty();
  }
}
