package io.sifang.warehouse.carriers;

import io.sifang.model.CommonCarrier;
import io.sifang.model.Tracking;
import java.util.List;
import java.util.Map;

/** The common carriers of China. Their patterns are customary, and no carrier has promised them. */
final class BuiltInCarriers {
  private static final Map<String, String> PATTERNS =
      Map.of(
          "SF",
          "SF[0-9]{13}",
          "ZTO",
          "7[0-9]{11}([0-9]{2})?",
          "YTO",
          "YT[0-9]{13}",
          "STO",
          "77[0-9]{13}",
          "YUNDA",
          "[34][0-9]{14}",
          "JT",
          "JT[0-9]{13}",
          "JD",
          "JD[A-Z]{0,2}[0-9]{11,15}",
          "EMS",
          "1[0-9]{12}|[A-Z]{2}[0-9]{9}CN",
          "POSTB",
          "9[0-9]{12}",
          "DBKD",
          "DPK[0-9]{12}");

  static final List<Carrier> ALL =
      CommonCarrier.ALL.stream()
          .map(
              common ->
                  new Carrier(
                      common.code(),
                      common.name(),
                      common.spellings(),
                      PATTERNS.get(common.code())))
          .toList();

  /** Older forms, by carrier. They are as long as a barcode, so a person is asked about them. */
  private static final Map<String, String> FORMER_PATTERNS =
      Map.of("SF", "[0-9]{12}", "YUNDA", "(31|43|46)[0-9]{11}");

  private BuiltInCarriers() {}

  static boolean formerlyIssued(Carrier carrier, String number) {
    String pattern = FORMER_PATTERNS.get(carrier.code());
    return pattern != null && Tracking.keyOf(number).matches(pattern);
  }
}
