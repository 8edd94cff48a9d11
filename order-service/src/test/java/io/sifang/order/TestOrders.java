package io.sifang.order;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.order.intake.Placing;
import io.sifang.order.intake.Submission;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.OrderView;
import io.sifang.order.routing.Locator;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Places an order for any shop, within the caller's transaction. It makes two events. */
@Singleton
public class TestOrders {
  private static final OrderContent CONTENT =
      new OrderContent(
          new Recipient("张三", "13800000000"), Address.of("浙江省杭州市"), List.of(new Item("TEA", 1)));

  @Inject Placing placing;
  @Inject Locator locator;

  public UUID place(String shop, String reference) {
    return place(new OrderKey(shop, reference), CONTENT).id();
  }

  /** Under a new reference. */
  public OrderView place(String shop, String address, Item... items) {
    return place(
        new OrderKey(shop, "R-" + UUID.randomUUID()),
        new OrderContent(CONTENT.recipient(), Address.of(address), List.of(items)));
  }

  private OrderView place(OrderKey key, OrderContent content) {
    Submission submission = new Submission(key, content, locator.locate(content.address()), "test");
    return placing.place(List.of(submission)).get(0).order();
  }
}
