package io.sifang.e2e.deploy;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Tests on the one {@link Production}, which starts on first use and stops after the last test. */
@ExtendWith(InProduction.Starter.class)
abstract class InProduction {
  static final String WUHAN = "湖北省武汉市武昌区中南路99号";

  static Production production;

  static final class Starter implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
      assumeTrue(OS.LINUX.isCurrentOs(), "Needs the native servers, and many loopback addresses");
      production =
          context
              .getRoot()
              .getStore(ExtensionContext.Namespace.GLOBAL)
              .computeIfAbsent(Production.class, type -> start(), Production.class);
    }

    private static Production start() {
      try {
        return new Production();
      } catch (Exception e) {
        throw new IllegalStateException("The rendered manifests do not come up", e);
      }
    }
  }
}
