package io.sifang.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.sifang.stack.data.Settings;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** The stack's API keys. A service knows those that were asked for before it was added. */
public final class Keys {
  private final Settings settings;
  private final String usersOwn;
  private final Map<String, String> byHolder = new ConcurrentSkipListMap<>();

  /** Adds to the user's own keys, which are written as in SIFANG_KEYS. */
  Keys(Settings settings, String usersOwn) {
    this.usersOwn = usersOwn;
    this.settings = settings;
    operator();
    shop("demo");
    Service.REGIONS.forEach(this::warehouse);
  }

  public String operator() {
    return keyOf("operator", "local");
  }

  public String shop(String name) {
    return keyOf("shop", name);
  }

  public String warehouse(String region) {
    return keyOf("warehouse", region);
  }

  /**
   * The value of SIFANG_KEYS, which holds only hashes. The user's own entries come first, because a
   * service names a malformed one by its position.
   */
  public String configuration() {
    Stream<String> generated =
        byHolder.entrySet().stream().map(key -> key.getKey() + ":" + sha256(key.getValue()));
    return Stream.concat(Stream.of(usersOwn.split(",")).map(String::strip), generated)
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .collect(joining(","));
  }

  private String keyOf(String role, String name) {
    return byHolder.computeIfAbsent(
        role + ":" + name, holder -> settings.secret("key." + role + "." + name));
  }

  private static String sha256(String key) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8));
      return HexFormat.of().formatHex(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
