package io.sifang.support.tables;

import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalTime;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;

/**
 * One cell. Its text is worked out only when it is asked for, as most columns are never read.
 *
 * @param stored what the file holds: text with its escapes and padding, or a number's digits
 */
public record Cell(Kind kind, String stored, NumberFormat format) {
  /** What is wrong with a date where something else belongs. */
  public static final Phrase DATE_FAULT = Phrase.of(m -> m.cellBecameDate());

  static final Cell EMPTY = of(Kind.TEXT, "");
  static final Cell UNCALCULATED = of(Kind.UNCALCULATED, "=…");

  /** A spreadsheet keeps no more digits of a number than this. */
  private static final int EXACT_DIGITS = 15;

  private static final Pattern FORMULA_ERROR =
      Pattern.compile("#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|NAME\\?)");
  private static final Pattern ROUNDED =
      Pattern.compile("\\d([.,]\\d+E\\+?|E\\+)\\d\\d", Pattern.CASE_INSENSITIVE);
  private static final Pattern AS_DECIMAL = Pattern.compile("^(\\+?\\d{4,})\\.0$");

  private static final Pattern TOTAL =
      Pattern.compile("(grand|sub)?totals?:?|.*汇总:?|(本[页表])?([合总總小共累][计計]|总数)(数量|库存)?([:(\\d].*)?");
  private static final Pattern DECORATED = Pattern.compile("[1-9][\\d,]*(\\.0+)?");

  /** How a spreadsheet writes a date into a CSV file. */
  private static final Pattern WRITTEN_DATE =
      Pattern.compile(
          """
          ( (19|20)\\d\\d [-/] (0?[1-9]|1[0-2]) [-/] [0-3]?\\d | [0-3]?\\d / [0-3]?\\d / (19|20)\\d\\d
          | (\\d{4}年)? \\d\\d?月 \\d\\d?日 | \\d{4}年 \\d\\d?月 | \\d\\d? - MONTH (-\\d\\d)? | MONTH - \\d\\d
          ) ([\\sT] \\d\\d? : [\\d:]+)?
          """
              .replace("MONTH", "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"),
          Pattern.COMMENTS);

  /** What a cell holds. */
  enum Kind {
    /** Of a CSV file, which has no types. */
    UNTYPED,
    TEXT,
    NUMBER,
    DATE,
    UNCALCULATED
  }

  static Cell of(Kind kind, String stored) {
    return new Cell(kind, stored, NumberFormat.GENERAL);
  }

  static Cell number(String digits, NumberFormat format) {
    return new Cell(format.isDate() ? Kind.DATE : Kind.NUMBER, digits, format);
  }

  /** What a person sees, without padding, {@code ="…"} or a leading apostrophe. */
  public String text() {
    if (kind == Kind.NUMBER) {
      String digits = unformatted();
      return digits.contains("E") ? digits : format.apply(digits);
    }
    boolean isEscaped = stored.contains(kind == Kind.TEXT ? "_x" : "_x000D_");
    return Cells.plain(isEscaped ? new XSSFRichTextString(stored).getString() : stored);
  }

  /**
   * The text of a SKU, phone or the like. A tool that took it for a number has added {@code .0}.
   */
  public String code() {
    String text = text();
    return text.endsWith(".0") ? AS_DECIMAL.matcher(text).replaceFirst("$1") : text;
  }

  /** The text of an order number or a phone, which has no thousands or decimals in any format. */
  public String identifier() {
    String code = code();
    return kind == Kind.NUMBER && DECORATED.matcher(code).matches() ? unformatted() : code;
  }

  /** The text of a quantity. A format could hide a number's fraction, or add separators. */
  public String amount() {
    return kind == Kind.NUMBER ? unformatted() : text();
  }

  /**
   * The text of a time. A workbook's date is written as in ISO 8601, at midnight as its day alone.
   */
  public String time() {
    if (kind != Kind.DATE || !NumberUtils.isCreatable(stored)) {
      return kind == Kind.DATE ? stored.replaceFirst("T00:00:00(\\.0+)?$", "") : text();
    }
    return format
        .timeOf(NumberUtils.toDouble(stored, -1))
        .map(
            time ->
                time.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? time.toLocalDate().toString()
                    : time.toString())
        .orElse(stored);
  }

  private String unformatted() {
    try {
      BigDecimal number = new BigDecimal(stored.strip());
      boolean isExact =
          number.precision() - number.scale() <= EXACT_DIGITS && number.scale() <= 2 * EXACT_DIGITS;
      // A formula's result may be stored as 2.9999999999999996, and is shown as 3.
      return isExact
          ? number.round(new MathContext(EXACT_DIGITS)).stripTrailingZeros().toPlainString()
          : String.format(Locale.ROOT, "%.5E", number.doubleValue());
    } catch (NumberFormatException textThatAnExporterCalledANumber) {
      return Cells.plain(stored);
    }
  }

  public boolean isEmpty() {
    return Cells.plain(stored).isEmpty();
  }

  /** Why a formula's cell has no usable value. Treating it as empty would hide the fault. */
  public Optional<Phrase> formulaFault() {
    if (kind == Kind.UNCALCULATED) {
      return Optional.of(Phrase.of(m -> m.formulaNotCalculated()));
    }
    return stored.startsWith("#") && FORMULA_ERROR.matcher(stored).matches()
        ? Optional.of(Phrase.of(m -> m.formulaError(stored)))
        : Optional.empty();
  }

  /** Whether it is the label of a row of totals. */
  public boolean saysTotal() {
    return kind != Kind.NUMBER && TOTAL.matcher(Cells.folded(text())).matches();
  }

  public boolean isDate() {
    return kind == Kind.DATE;
  }

  /** Whether it is a date, or what a spreadsheet makes of one when it saves a CSV file. */
  public boolean looksLikeDate() {
    return isDate() || (kind == Kind.UNTYPED && WRITTEN_DATE.matcher(stored).matches());
  }

  /** What is wrong with a value that {@link #isRounded}. The argument names it, as "the phone". */
  public static Phrase roundedFault(Function<Messages, String> value) {
    return Phrase.of(m -> m.wasRounded(Phrase.of(value)));
  }

  /** Whether a spreadsheet has turned a long number into scientific notation, as 1.23457E+18. */
  public static boolean isRounded(String text) {
    return ROUNDED.matcher(text).matches();
  }
}
