package io.sifang.order.imports;

import io.sifang.order.imports.layouts.Columns;
import io.sifang.order.imports.layouts.Field;
import io.sifang.order.imports.layouts.Meaning;
import io.sifang.order.imports.layouts.Vocabulary;
import io.sifang.support.tables.Cell;
import io.sifang.support.tables.Row;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.TextValidator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Parses the rows of one table. */
final class RowParser {
  /** How marketplaces write an empty cell. */
  private static final Set<String> NOTHING = Set.of("", "-", "--", "null");

  /** A mobile number that was saved in the format of an amount, as 13,800,000,000.00. */
  private static final Pattern PHONE_AS_AMOUNT =
      Pattern.compile("^(1\\d)[,. ]?(\\d{3})[,. ]?(\\d{3})[,. ]?(\\d{3})([.,]0+)?$");

  /** Exports fill such a column for every order. In a shop's own "status", empty means open. */
  private static final Pattern ORDER_STATUS = Pattern.compile("(订单|交易)?状态|orderstatus");

  private static final int MAX_WORD_LENGTH = 60;

  private final Columns columns;
  private final int table;
  private final Vocabulary vocabulary;
  private final List<Field> valueFields;
  private final List<Integer> statusColumns;

  private final int orderStatusColumn;

  private final Map<Integer, ParsedRow.StatusWord> statusWordsAbove = new HashMap<>();
  private boolean lastStatusWasOpen = true;
  private String lastReference = "";
  private ParsedRow.@Nullable Fault fault;

  RowParser(Columns columns, int table, Vocabulary vocabulary) {
    this.columns = columns;
    this.table = table;
    this.vocabulary = vocabulary;
    valueFields =
        Stream.of(Field.values())
            .filter(field -> columns.has(field) && !field.isStatus() && field != Field.IGNORED)
            .toList();
    statusColumns =
        IntStream.range(0, columns.header().names().size())
            .filter(column -> columns.fieldAt(column).isStatus())
            .boxed()
            .toList();
    orderStatusColumn =
        columns.header().matching(ORDER_STATUS).findFirst().orElse(ParsedRow.NO_COLUMN);
  }

  ParsedRow read(Row row) {
    fault = null;
    if (columns.header().isOverflowedBy(row)) {
      fail(ParsedRow.NO_COLUMN, Phrase.of(m -> m.rowOverflows()), /* isFatal= */ true);
    }
    Map<Field, ParsedRow.Value> values = new EnumMap<>(Field.class);
    valueFields.forEach(field -> readInto(values, field, row));
    ParsedRow.Value number = values.get(Field.REFERENCE);
    String reference = number == null ? "" : number.text();
    requireReference(reference);
    List<ParsedRow.StatusWord> statusWords = statusWordsIn(row);
    requireOrderStatus(reference, statusWords);
    String bareNumber = number == null ? "" : bareNumberOf(number, row);
    return new ParsedRow(
        columns,
        table,
        row.number(),
        values,
        statusWords,
        fault,
        row.cells().hashCode(),
        bareNumber,
        isMergedWithAbove(row));
  }

  private static String bareNumberOf(ParsedRow.Value reference, Row row) {
    String bare = row.cell(reference.column()).amount();
    boolean isOnlyPadded =
        StringUtils.leftPad(bare, reference.text().length(), '0').equals(reference.text());
    return isOnlyPadded || !StringUtils.isNumeric(bare) ? "" : bare;
  }

  private void readInto(Map<Field, ParsedRow.Value> values, Field field, Row row) {
    for (int column : columns.indexesOf(field)) {
      Cell cell = row.cell(column);
      String text = textOf(cell, field);
      if (NOTHING.contains(text)) {
        continue;
      }
      if (isUsed(field, values)) {
        DamagedValues.in(cell, field, text, columns)
            .ifPresent(damage -> fail(column, damage, field == Field.REFERENCE));
      }
      values.merge(
          field,
          new ParsedRow.Value(column, text),
          (first, next) -> new ParsedRow.Value(first.column(), first.text() + " " + next.text()));
      if (!field.isJoined()) {
        return;
      }
    }
  }

  /**
   * A code that only tells variants apart may be damaged without harm, and so may what a token
   * stands for. Details are checked later.
   */
  private static boolean isUsed(Field field, Map<Field, ParsedRow.Value> earlier) {
    return switch (field) {
      case VARIANT,
          TITLE,
          BUYER_NOTE,
          SELLER_NOTE,
          SHIP_BY,
          EARLIEST_SHIPPING,
          DELIVER_BY,
          PRIORITY ->
          false;
      case PRODUCT -> !earlier.containsKey(Field.SKU);
      case LISTING -> !earlier.containsKey(Field.SKU) && !earlier.containsKey(Field.PRODUCT);
      default ->
          !(earlier.containsKey(Field.TOKEN) && (field == Field.PHONE || field.isOfAddress()));
    };
  }

  private static String textOf(Cell cell, Field field) {
    return switch (field) {
      case REFERENCE, LINE_NUMBER, POSTAL_CODE -> cell.identifier();
      case PHONE -> PHONE_AS_AMOUNT.matcher(cell.identifier()).replaceFirst("$1$2$3$4");
      case SKU, PRODUCT, LISTING -> cell.code();
      case QUANTITY, TOTAL_QUANTITY -> cell.amount();
      case TITLE, BUYER_NOTE, SELLER_NOTE, SHIP_BY, EARLIEST_SHIPPING, DELIVER_BY -> cell.time();
      default -> cell.text();
    };
  }

  private void requireReference(String reference) {
    TextValidator.faultOf(reference, Finding.MAX_REFERENCE_LENGTH, /* required= */ true)
        .map(
            problem ->
                Phrase.of(
                    m ->
                        reference.isEmpty()
                            ? m.rowNeedsReference()
                            : m.invalidField(Field.REFERENCE.label(), problem)))
        .ifPresent(
            problem ->
                fail(columns.indexesOf(Field.REFERENCE).get(0), problem, /* isFatal= */ true));
  }

  private List<ParsedRow.StatusWord> statusWordsIn(Row row) {
    List<ParsedRow.StatusWord> statusWords = new ArrayList<>();
    boolean isCashOnDelivery = false;
    for (int column : statusColumns) {
      Cell cell = row.cell(column);
      cell.formulaFault().ifPresent(damage -> fail(column, damage, /* isFatal= */ true));
      String word = StringUtils.abbreviate(cell.text(), "…", MAX_WORD_LENGTH);
      if (!NOTHING.contains(word)) {
        Field field = columns.fieldAt(column);
        statusWords.add(statusWordOf(column, word));
        isCashOnDelivery |= field == Field.METHOD && Vocabulary.saysCashOnDelivery(word);
      }
    }
    if (isCashOnDelivery) {
      // Cash on delivery is always unpaid, so the cell with the payment method decides.
      statusWords.replaceAll(
          statusWord ->
              statusWord.meaning() == Meaning.UNPAID
                  ? new ParsedRow.StatusWord(statusWord.column(), Meaning.OPEN, statusWord.word())
                  : statusWord);
    }
    return statusWords;
  }

  /** Most rows have the word of the row above. */
  private ParsedRow.StatusWord statusWordOf(int column, String word) {
    ParsedRow.StatusWord statusWord = statusWordsAbove.get(column);
    if (statusWord == null || !statusWord.word().equals(word)) {
      String name = columns.header().keys().get(column);
      statusWord =
          new ParsedRow.StatusWord(
              column, vocabulary.meaningOf(columns.fieldAt(column), name, word), word);
      statusWordsAbove.put(column, statusWord);
    }
    return statusWord;
  }

  /** A status that was merged over several orders is saved to CSV in its first row alone. */
  private void requireOrderStatus(String reference, List<ParsedRow.StatusWord> statusWords) {
    Optional<ParsedRow.StatusWord> status =
        statusWords.stream()
            .filter(statusWord -> statusWord.column() == orderStatusColumn)
            .findFirst();
    if (status.isPresent()) {
      lastStatusWasOpen = status.get().meaning() == Meaning.OPEN;
      lastReference = reference;
    } else if (!lastStatusWasOpen && !reference.equals(lastReference)) {
      fail(orderStatusColumn, Phrase.of(m -> m.statusIsEmpty()), /* isFatal= */ true);
    }
  }

  private boolean isMergedWithAbove(Row row) {
    return !row.merged().isEmpty()
        && Stream.of(Field.SKU, Field.PRODUCT, Field.LISTING, Field.QUANTITY)
            .flatMap(field -> columns.indexesOf(field).stream())
            .allMatch(column -> row.merged().contains(column) || row.cell(column).isEmpty());
  }

  /** The first fault is reported, unless a later one is fatal. */
  private void fail(int column, Phrase detail, boolean isFatal) {
    if (fault == null || (isFatal && !fault.isFatal())) {
      fault = new ParsedRow.Fault(column, detail, isFatal);
    }
  }
}
