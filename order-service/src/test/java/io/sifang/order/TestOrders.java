package io.sifang.order;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.order.intake.Placing;
import io.sifang.order.intake.Submission;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderDetails;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.OrderView;
import io.sifang.order.routing.Fixtures;
import io.sifang.order.routing.Locator;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Places an order for any shop, within the caller's transaction. It makes two events. */
@Singleton
public class TestOrders {
  @Inject Placing placing;
  @Inject Locator locator;

  /** Each shop orders a SKU of its own, so that the same reference makes no twins. */
  public UUID place(String shop, String reference) {
    return place(new OrderKey(shop, reference), Fixtures.HANGZHOU, new Item("TEA-" + shop, 1)).id();
  }

  /** Under a new reference. */
  public OrderView place(String shop, String address, Item... items) {
    return place(new OrderKey(shop, "R-" + UUID.randomUUID()), address, items);
  }

  private OrderView place(OrderKey key, String address, Item... items) {
    OrderContent content =
        new OrderContent(
            new Recipient("张三", "13800000000"),
            Address.of(address),
            List.of(items),
            OrderDetails.NONE);
    Submission submission = new Submission(key, content, locator.survey(content.address()), "test");
    return placing.place(List.of(submission)).get(0).order();
  }
}
