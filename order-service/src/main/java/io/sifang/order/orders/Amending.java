package io.sifang.order.orders;

import static io.sifang.order.orders.OrderEvent.SYSTEM;
import static io.sifang.order.orders.OrderEvent.Type.AMENDED;
import static io.sifang.order.orders.OrderEvent.Type.PARTLY_CANCELLED;
import static java.util.Objects.requireNonNull;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Region;
import io.sifang.model.ShipmentStatus;
import io.sifang.order.orders.ChangeOutcome.Refused;
import io.sifang.order.orders.PendingChange.Amend;
import io.sifang.order.orders.PendingChange.Cancel;
import io.sifang.order.routing.AllocationContext;
import io.sifang.order.routing.Hold;
import io.sifang.order.routing.Parcel;
import io.sifang.order.warehouses.capacity.StockHints;
import io.sifang.support.text.Messages;
import io.sifang.support.text.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Carries out an amendment or a part cancel. The order keeps its content until the warehouses have
 * answered, and then takes as much of the new one as did not come too late.
 */
record Amending(Order order, AllocationContext context) {
  /** What the order is to contain, with new lines resolved, and SKUs spelt as they are counted. */
  OrderContent targetOf(Amendment amendment) {
    OrderContent target = amendment.applyTo(order.intendedContent());
    StockHints stock = context.capacity().stock();
    List<Item> present = order.intendedContent().items();
    List<Item> items =
        stock.asTracked(
            amendment.items() == null
                ? present
                : context.catalogue().resolveAmended(amendment.items(), present));
    return target.withItems(items.equals(stock.asTracked(present)) ? present : items);
  }

  /**
   * A parcel goes where its token says, so a new name, phone or address beside the same token would
   * be ignored. Only an area that routing could not use may be put right.
   */
  Optional<ChangeOutcome> objectionOfToken(Recipient next, Address nextAddress) {
    Hold hold = order.hold();
    boolean needsArea = hold != null && hold.reason().isOfTheAddress();
    boolean wouldBeIgnored =
        order.recipient().sharesTokenWith(next)
            && !(order.recipient().equals(next)
                && (needsArea || order.address().equals(nextAddress)));
    return wouldBeIgnored
        ? Optional.of(order.refusedBecause(m -> m.tokenDecidesTheAddress()))
        : Optional.empty();
  }

  /** Units that wait are taken first, because no warehouse need be asked about them. */
  ChangeOutcome cancelUnits(List<Item> wanted, ChangeRequest request) {
    FreeUnits.Share share = new FreeUnits(order.allShipments().open()).takeNamed(wanted);
    if (!share.missing().isEmpty()) {
      String sku = share.missing().get(0).sku();
      return tooFew(sku, share.unitsOf(sku));
    }
    return begin(order.content(), share.lines().lines(), NotePolicy.NONE, request);
  }

  private Refused tooFew(String sku, int open) {
    return order.refusedBecause(m -> m.fewerUnitsAreOpen(sku, open));
  }

  ChangeOutcome begin(
      OrderContent target, List<OrderLine> toCancel, NotePolicy notes, ChangeRequest request) {
    OrderLines open = OrderLines.NONE.plus(order.allShipments().open());
    OrderLines asked = OrderLines.NONE.plus(new OrderLines(toCancel));
    List<Item> units = new ArrayList<>();
    for (OrderLine line : asked.lines()) {
      if (line.number() < 1 || line.number() > order.items().size()) {
        return order.refusedBecause(m -> m.orderHasNoSuchLine(line.number()));
      }
      Item item = order.items().get(line.number() - 1).withQuantity(line.item().quantity());
      OrderLines beyond = new OrderLines(List.of(line)).minus(open);
      if (!beyond.isEmpty()) {
        return tooFew(item.sku(), item.quantity() - beyond.items().get(0).quantity());
      }
      units.add(item);
    }
    boolean cancelsOnly = target.equals(order.content());
    if (open.minus(asked).isEmpty() && target.items().equals(order.items())) {
      return order.cancel(request, context);
    }
    Goods goods = order.goods().cancelling(units).withItems(target.items());
    AmendmentPlan plan = new AmendmentPlanner(order, target, context).plan(goods.cancelled());
    if (plan instanceof AmendmentPlan.Impossible impossible) {
      return order.refusedBecause(impossible.cause());
    }
    AmendmentPlan.Steps steps = (AmendmentPlan.Steps) plan;
    if (!cancelsOnly) {
      order.keepFirstRequest();
    }
    List<Shipment> successors = new ArrayList<>();
    UnaryOperator<Parcel> pricer = new OrderRouting(order, context).pricerFor(target);
    steps
        .replacements()
        .forEach((old, items) -> successors.add(old.successorWith(items, pricer, context)));
    successors.forEach(order::add);
    order.set(
        order
            .amendments()
            .awaiting(
                new PendingRevision(
                    request.by(),
                    request.why().code(),
                    target,
                    goods.cancelled(),
                    Shipments.idsOf(successors),
                    steps.addUnits(),
                    addGroundsFor(target.details(), notes))));
    return new Handshake(order, context)
        .begin(new Amend(request.by(), Shipments.idsOf(steps.recalls()), cancelsOnly), request);
  }

  /** They begin now, so that the new parcel cannot leave before its hold arrives. */
  private List<Hold.Reason> addGroundsFor(OrderDetails details, NotePolicy notes) {
    Map<Hold.Reason, Phrase> grounds = new LinkedHashMap<>();
    notes
        .objectionTo(order.details(), details)
        .ifPresent(why -> grounds.put(Hold.Reason.NOTE, why));
    if (details.forbidsSendingAt(context.now())
        && !Objects.equals(details.notBefore(), order.details().notBefore())) {
      grounds.put(Hold.Reason.NOT_BEFORE, Phrase.of(m -> m.tooEarlyToSend()));
    }
    grounds.keySet().removeIf(order::isHeldFor);
    grounds.forEach((reason, why) -> order.addGround(reason, why, SYSTEM));
    return List.copyOf(grounds.keySet());
  }

  void finishIfAnswered() {
    PendingRevision revision = order.pendingRevision();
    if (revision == null || !order.allShipments().unshipped(Shipment::isTentative).isEmpty()) {
      return;
    }
    List<Shipment> successors =
        order.shipments().stream()
            .filter(shipment -> revision.successors().contains(shipment.id()))
            .toList();
    boolean anyIsMade = successors.stream().anyMatch(Shipment::hasReplacedAnother);
    if (order.change() instanceof Cancel) {
      // A parcel that was made may yet leave, so the order must show what that one has.
      if (!anyIsMade || !anyUnshippedHasUnitsBeyond(revision.goods())) {
        end(revision, anyIsMade, () -> {});
      }
      return;
    } else if (isRefusedForStock(successors)) {
      end(
          revision,
          false,
          () ->
              new Handshake(order, context)
                  .recordRefusals(successors, Messages::amendmentLacksStock));
      return;
    }
    recallThoseNotReplaced(successors);
    if (order.allShipments().unshipped(Shipment::isRecalled).isEmpty()) {
      List<Shipment> late = shippedDespite(successors);
      BiFunction<Messages, Region, String> refusal =
          revision.content().equals(order.content())
              ? Messages::cancelCameTooLate
              : Messages::amendmentCameTooLate;
      end(
          revision,
          anyIsMade || late.isEmpty() || order.hasGoodsToSend(),
          () -> new Handshake(order, context).recordRefusals(late, refusal));
    }
  }

  /** Such units would be put back into the order, though their parcel may yet be let go. */
  private boolean anyUnshippedHasUnitsBeyond(Goods goods) {
    Shipments shipments = order.allShipments();
    return !goods
        .covering(Shipments.itemsOf(shipments.live()))
        .equals(goods.covering(Shipments.itemsOf(shipments.thatHaveLeft())));
  }

  /** If other parcels change as well, it is too late to refuse the whole. */
  private boolean isRefusedForStock(List<Shipment> successors) {
    return successors.size() == 1
        && successors.get(0).wasRefused()
        && successors.get(0).status() == ShipmentStatus.REJECTED
        && order.change() instanceof Amend amend
        && amend.recalled().isEmpty();
  }

  /**
   * A new parcel is also refused if the old one has left or was let go. The report of that may come
   * later, or be lost with a restore, so the recall asks for the old parcel's end in any case.
   */
  private void recallThoseNotReplaced(List<Shipment> successors) {
    successors.stream()
        .flatMap(successor -> order.allShipments().withId(successor.replaces()).stream())
        .filter(old -> old.status().isUnshipped())
        .forEach(old -> old.recall(context.now()));
  }

  private List<Shipment> shippedDespite(List<Shipment> successors) {
    List<UUID> asked =
        new ArrayList<>(order.change() instanceof Amend amend ? amend.recalled() : List.of());
    successors.forEach(successor -> asked.add(requireNonNull(successor.replaces())));
    return order.allShipments().thatHaveLeft().stream()
        .filter(parcel -> asked.contains(parcel.id()))
        .toList();
  }

  /** The steps are recorded last, so that each has the status which the order ends with. */
  private void end(PendingRevision revision, boolean isMade, Runnable recordRefusals) {
    OrderContent before = order.content();
    Goods goodsBefore = order.goods();
    order.set(order.amendments().awaiting(null));
    if (order.change() instanceof Amend) {
      order.endChange();
    }
    if (isMade || revision.by().equals(SYSTEM)) {
      // A rebuilt order has taken the new lines already, and must get back what left all the same.
      order.setGoods(revision.goods().covering(Shipments.itemsOf(order.allShipments().live())));
    }
    OrderContent after = (isMade ? revision.content() : before).withItems(order.items());
    order.setRecipientAndDetails(after);
    endGrounds(revision, isMade, after.details());
    boolean someWait = !order.allShipments().unallocated().isEmpty();
    if (isMade && someWait && !order.allShipments().unshipped().isEmpty()) {
      order.keepParcels();
    } else if (!someWait && order.allShipments().live().isEmpty()) {
      order.cancelTheRest();
    }
    recordRefusals.run();
    if (!after.equals(before)) {
      order.record(AMENDED, revision.by(), Phrase.of(m -> m.orderIsAmended()), null, context.now());
      order.set(
          order
              .amendments()
              .with(
                  new Revision(
                      order.version(),
                      revision.by(),
                      revision.cause(),
                      Amendment.of(before, after),
                      Amendment.of(after, before))));
      order.readdress(after.address(), context);
    }
    recordCancelled(Item.beyond(order.goods().cancelled(), goodsBefore.cancelled()), revision.by());
  }

  private void endGrounds(PendingRevision revision, boolean isMade, OrderDetails details) {
    if (!isMade) {
      revision.newGrounds().forEach(order::removeGround);
      return;
    }
    if (!details.hasNotes()) {
      order.removeGround(Hold.Reason.NOTE);
    }
    if (!details.forbidsSendingAt(context.now())) {
      order.removeGround(Hold.Reason.NOT_BEFORE);
    }
  }

  private void recordCancelled(List<Item> units, String by) {
    if (!units.isEmpty()) {
      List<Phrase> parts =
          units.stream()
              .map(item -> Phrase.of(m -> m.unitsOfSku(item.sku(), item.quantity())))
              .toList();
      order.record(
          PARTLY_CANCELLED, by, Phrase.of(m -> m.unitsAreCancelled(parts)), null, context.now());
    }
  }
}
