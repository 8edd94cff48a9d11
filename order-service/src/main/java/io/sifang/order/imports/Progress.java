package io.sifang.order.imports;

import io.sifang.support.tables.Cells;
import java.util.List;
import java.util.regex.Pattern;

/** How far an export says that a line has got. */
enum Progress {
  // The first match counts: 部分发货 and 等待卖家发货 both have 发货.
  PARTLY_SHIPPED(".*部分(发货|出库).*|partial|partiallyfulfilled|partlyshipped"),
  CANCELLED(
      ".*(关闭|取消|删除|退款成功|退款完成|已退款).*|cancell?ed|cancelling|closed|refunded|voided|expired|restocked"),
  UNPAID(".*((待|未)(买家)?(付款|支付)|付尾款).*|unpaid|pending|partiallypaid"),
  SHIPPED(
      ".*(已发货|已出库|交易成功|待(买家)?(确认)?收货|已收货|已签收).*|(已|交易已?|订单已?)?完成|"
          + "shipped|delivered|fulfilled|completed"),
  OPEN(
      ".*((待|未)(卖家)?(发货|出库)|已付款|已支付|(付款|支付|备货)(完成|成功)|备货中).*|paid|authorized|partiallyrefunded|unfulfilled"
          + "|unshipped|open|new|processing|routed|accepted|"),
  UNKNOWN("(?s).*");

  @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
  private final Pattern words;

  Progress(String words) {
    this.words = Pattern.compile(words);
  }

  /** What one cell says. An empty one says that nothing stands in the way. */
  static Progress of(Field field, String cell) {
    if (cell.isEmpty()) {
      return OPEN;
    }
    String folded = Cells.folded(cell);
    return switch (field) {
      case CANCELLED_AT -> CANCELLED;
      case REFUND -> folded.matches(".*(退款成功|退款完成|已退款).*") ? CANCELLED : OPEN;
      case FULFILMENT, LINE_FULFILMENT -> folded.equals("pending") ? OPEN : named(folded);
      default -> named(folded);
    };
  }

  private static Progress named(String folded) {
    return List.of(values()).stream()
        .filter(progress -> progress.words.matcher(folded).matches())
        .findFirst()
        .orElseThrow();
  }
}
