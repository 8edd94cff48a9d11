package io.sifang.order.console;

import io.quarkus.qute.TemplateExtension;
import io.sifang.support.console.Pages;

/** What templates need to write a link. */
public final class Links {
  private Links() {}

  @TemplateExtension
  public static String urlEncoded(String text) {
    return Pages.encoded(text);
  }
}
