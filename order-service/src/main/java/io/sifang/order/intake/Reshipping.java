package io.sifang.order.intake;

import io.sifang.model.Spaces;
import io.sifang.order.orders.ChangeRequest;
import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderContent;
import io.sifang.order.orders.OrderKey;
import io.sifang.order.orders.Reshipment;
import io.sifang.order.orders.changes.OrderUnitOfWork;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.orders.web.OrderLookup;
import io.sifang.order.orders.web.UnitsRequest;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.Locator;
import io.sifang.support.security.Caller;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.problems.Problems;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Places an order that sends goods again, and notes it in the first one, in one transaction. */
@Singleton
class Reshipping {
  private static final Hold HIDDEN_RECIPIENT_HOLD =
      Hold.of(Hold.Reason.MANUAL, Phrase.of(m -> m.reshipmentOfHiddenRecipient()), List.of());

  private final Orders orders;
  private final OrderLookup lookup;
  private final Placing placing;
  private final OrderUnitOfWork unitOfWork;
  private final Locator locator;

  Reshipping(
      Orders orders,
      OrderLookup lookup,
      Placing placing,
      OrderUnitOfWork unitOfWork,
      Locator locator) {
    this.orders = orders;
    this.lookup = lookup;
    this.placing = placing;
    this.unitOfWork = unitOfWork;
    this.locator = locator;
  }

  /** A repeat gives the order that it placed, whatever {@code ifMatch} says by then. */
  @Transactional
  Placement reship(Caller caller, UUID id, @Nullable String ifMatch, ReshipRequest request) {
    if (Spaces.strip(request.reference()).isEmpty()) {
      throw Problems.invalid("/reference", m -> m.isRequired());
    }
    orders.lock(List.of(id));
    Order first = lookup.get(caller, id);
    Reshipment reshipment =
        Reshipment.of(
            first, request.items() == null ? null : UnitsRequest.toItems(request.items()));
    if (reshipment instanceof Reshipment.Impossible impossible) {
      throw Problems.forbiddenIn(first.status(), impossible.reason());
    }
    OrderContent content = ((Reshipment.Possible) reshipment).content();
    OrderKey key = new OrderKey(first.key().shop(), request.reference());
    Submission submission =
        new Submission(key, content, locator.survey(content.address()), caller.getName())
            .withHolds(content.recipient().hasToken() ? List.of(HIDDEN_RECIPIENT_HOLD) : List.of());
    Placement placement = placing.place(List.of(submission)).get(0);
    if (placement instanceof Placement.Created) {
      if (ifMatch != null) {
        Versions.requireMatch(ifMatch, first.version());
      }
      ChangeRequest why = ChangeRequest.toReship(caller.getName(), request.reason());
      unitOfWork.ofOne(
          caller,
          id,
          Set.of(),
          (order, context) -> {
            order.recordReshipment(placement.order().id(), why, context);
            return order;
          });
    } else if (id.equals(placement.order().follows()) && request.items() == null) {
      // More may have left since, or the first order may have been amended.
      return new Placement.Existing(placement.order());
    }
    return placement;
  }
}
