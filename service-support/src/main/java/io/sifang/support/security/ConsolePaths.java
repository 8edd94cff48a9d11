package io.sifang.support.security;

import io.vertx.ext.web.RoutingContext;

/** The border between the pages, which take sessions, and the API, which takes keys. */
public final class ConsolePaths {
  public static final String ROOT = "/console";
  public static final String SIGN_IN = ROOT + "/sign-in";

  private ConsolePaths() {}

  public static boolean isPage(RoutingContext http) {
    return http.normalizedPath().startsWith(ROOT);
  }
}
