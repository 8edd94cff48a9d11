package io.sifang.model;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises a SKU that was typed with another case, width or surrounding space. */
public final class Skus {
  /** The half-width and full-width forms. NFKC on all of a SKU would also make ² a 2. */
  private static final Pattern OTHER_WIDTH = Pattern.compile("[\\u3000\\uFF00-\\uFFEF]+");

  private Skus() {}

  /** The same for two SKUs that differ only in these ways. It is stored, so it must not change. */
  public static String fold(String sku) {
    String narrow =
        OTHER_WIDTH
            .matcher(sku)
            .replaceAll(
                run ->
                    Matcher.quoteReplacement(
                        Normalizer.normalize(run.group(), Normalizer.Form.NFKC)));
    return Spaces.strip(narrow).toLowerCase(Locale.ROOT);
  }

  /** The one known SKU that the typed one means. If there is none or several, it stays as typed. */
  public static String among(String typed, Collection<String> known) {
    if (known.contains(typed)) {
      return typed;
    }
    String folded = fold(typed);
    List<String> alike = known.stream().filter(sku -> fold(sku).equals(folded)).distinct().toList();
    return alike.size() == 1 ? alike.get(0) : typed;
  }
}
