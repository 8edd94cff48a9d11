package io.sifang.warehouse.picking.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.model.CarrierPlan;
import io.sifang.model.Tracking;
import io.sifang.support.security.Roles;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.console.Forms;
import io.sifang.support.web.console.InNavigation;
import io.sifang.support.web.console.InNavigation.Group;
import io.sifang.support.web.console.Pages;
import io.sifang.warehouse.carriers.Carrier;
import io.sifang.warehouse.carriers.Carriers;
import io.sifang.warehouse.desk.Desk;
import io.sifang.warehouse.desk.DeskStatus;
import io.sifang.warehouse.shipments.Fulfilment;
import io.sifang.warehouse.shipments.LabelledParcel;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.ShipmentOutcome;
import io.sifang.warehouse.shipments.ShipmentView;
import io.sifang.warehouse.shipments.TrackingPolicy;
import io.sifang.warehouse.shipments.persistence.ShipmentSearch;
import io.sifang.warehouse.shipments.persistence.Shipments;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillNumbers;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The scan at the door: a slip, perhaps each item, and then the carrier's label. Each scan is
 * answered with the next screen of the state machine in scan.js.
 */
@Path("/console")
@RolesAllowed({Roles.WAREHOUSE, Roles.OPERATOR})
@Produces(MediaType.TEXT_HTML)
public class ScanPage {
  private final Pages pages;
  private final Shipments shipments;
  private final Fulfilment fulfilment;
  private final TrackingPolicy policy;
  private final Carriers carriers;
  private final Desk desk;
  private final CheckScreens checks;
  private final WaybillNumbers waybills;

  @CheckedTemplate(basePath = "console", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static class Templates {
    static native TemplateInstance scan(List<Carrier> carriers);

    static native TemplateInstance scanConfirm(
        ShipmentView shipment, Tracking tracking, List<Carrier> likely, boolean allowed);

    static native TemplateInstance scanShipped(ShipmentView shipment);

    static native TemplateInstance stopSlip(
        @Nullable ShipmentView shipment, @Nullable ShipmentView successor);

    static native TemplateInstance stopSecondSlip(ShipmentView waiting, ShipmentView scanned);

    static native TemplateInstance stopDeskShut(DeskStatus desk);

    static native TemplateInstance stopWaybill(ShipmentView shipment, String number, Phrase why);

    static native TemplateInstance stopNoCarrier(ShipmentView shipment);

    static native TemplateInstance stopNoNumber(ShipmentView shipment, String number, Phrase fault);

    static native TemplateInstance stopNumberInUse(
        ShipmentView shipment, String number, ShipmentView other);
  }

  ScanPage(
      Pages pages,
      Shipments shipments,
      Fulfilment fulfilment,
      TrackingPolicy policy,
      Carriers carriers,
      Desk desk,
      CheckScreens checks,
      WaybillNumbers waybills) {
    this.pages = pages;
    this.shipments = shipments;
    this.fulfilment = fulfilment;
    this.policy = policy;
    this.carriers = carriers;
    this.desk = desk;
    this.checks = checks;
    this.waybills = waybills;
  }

  @GET
  @Path("/scan")
  @InNavigation(group = Group.PACKING, position = 30, text = "scanAndShip")
  public TemplateInstance desk() {
    return Templates.scan(carriers.all());
  }

  /** A slip is never taken for an item or a tracking number, so scanning one twice is harmless. */
  @POST
  @Path("/scan")
  public TemplateInstance scanned(@BeanParam @Valid Scan scan) {
    // Even a slip is refused, because what this database says of it may be out of date.
    DeskStatus status = desk.status();
    return status.isOpen() ? screenAfter(scan) : Templates.stopDeskShut(status);
  }

  private TemplateInstance screenAfter(Scan scan) {
    Optional<Shipment> waiting = Optional.ofNullable(scan.waitingId()).flatMap(shipments::read);
    String carrier =
        Optional.ofNullable(Forms.optional(scan.carrier()))
            .or(() -> waiting.map(ShipmentView::of).map(ShipmentView::proposedCarrier))
            .orElse("");
    Tracking tracking = carriers.typedTracking(carrier, scan.code());
    Optional<UUID> slip = ShipmentSearch.shipmentNamedBy(tracking.trackingNumber());
    Optional<Waybill> waybill =
        slip.isPresent() ? Optional.empty() : waybills.find(tracking.trackingNumber());
    if (waybill.isPresent() && waiting.isEmpty()) {
      return afterWaybillAlone(waybill.get(), scan);
    } else if (slip.isPresent() || waiting.isEmpty()) {
      return slip.flatMap(shipments::read)
          .map(scanned -> afterSlip(scanned, waiting, scan))
          .orElseGet(() -> Templates.stopSlip(null, null));
    }
    Shipment inHand = waiting.get();
    // A waybill knows its carrier, so the desk's own counts for nothing, and nothing is in doubt.
    Tracking label = waybill.map(Waybill::tracking).orElse(tracking);
    if (inHand.status().hasLeft()) {
      // This may be the label that shipped it, sent again after its answer was lost.
      return afterLabel(inHand, label, true);
    }
    return inHand.refusalToShip().isPresent()
        ? stopSlip(inHand)
        : checks
            .afterItem(inHand, scan)
            .orElseGet(() -> afterLabel(inHand, label, scan.confirmed() || waybill.isPresent()));
  }

  /** A waybill names its parcel as a slip does, and ships it unless there are items to check. */
  private TemplateInstance afterWaybillAlone(Waybill waybill, Scan scan) {
    Shipment parcel = shipments.read(waybill.shipmentId()).orElseThrow();
    boolean isRepeat = scan.again() && parcel.status().hasLeft();
    if (parcel.refusalToShip().isPresent() && !isRepeat) {
      return stopSlip(parcel);
    }
    return waybill.state().isValid() && !isRepeat && checks.areDue(parcel, scan)
        ? checks.next(parcel, scan)
        : afterLabel(parcel, waybill.tracking(), true);
  }

  private TemplateInstance afterSlip(Shipment scanned, Optional<Shipment> waiting, Scan scan) {
    if (scanned.refusalToShip().isPresent()) {
      return stopSlip(scanned);
    } else if (waiting.isEmpty() || waiting.get().id().equals(scanned.id())) {
      return checks.next(scanned, scan);
    }
    return waiting.get().refusalToShip().isEmpty()
        ? Templates.stopSecondSlip(ShipmentView.of(waiting.get()), ShipmentView.of(scanned))
        : stopSlip(waiting.get());
  }

  private TemplateInstance afterLabel(Shipment waiting, Tracking tracking, boolean confirmed) {
    ShipmentView view = ShipmentView.of(waiting);
    CarrierPlan plan = waiting.details().carrierPlan();
    boolean allowed = carriers.isAllowedBy(plan, tracking.carrier());
    if (tracking.carrier().isEmpty() && !waiting.recipient().hasToken()) {
      return Templates.stopNoCarrier(view);
    } else if (!confirmed && (!allowed || carriers.doubts(tracking))) {
      // Nobody is asked to confirm a number that would then be refused.
      List<Carrier> likely =
          carriers.recognising(tracking.trackingNumber()).stream()
              .filter(
                  other ->
                      !other.code().equals(tracking.carrier())
                          && carriers.isAllowedBy(plan, other.code()))
              .toList();
      return policy
          .refusalOf(waiting, tracking)
          .map(refusal -> screenOf(refusal, tracking))
          .orElseGet(() -> Templates.scanConfirm(view, tracking, likely, allowed));
    }
    return screenOf(
        fulfilment.ship(
            new LabelledParcel(waiting.id(), tracking, confirmed), pages.caller().getName()),
        tracking);
  }

  private TemplateInstance screenOf(ShipmentOutcome outcome, Tracking tracking) {
    String number = tracking.trackingNumber();
    if (outcome instanceof ShipmentOutcome.Done done) {
      return Templates.scanShipped(ShipmentView.of(done.shipment()));
    } else if (outcome instanceof ShipmentOutcome.DeskShut shut) {
      return Templates.stopDeskShut(shut.desk());
    } else if (outcome instanceof ShipmentOutcome.WrongStatus wrong) {
      return stopSlip(wrong.shipment());
    } else if (outcome instanceof ShipmentOutcome.Held held) {
      return stopSlip(held.shipment());
    } else if (outcome instanceof ShipmentOutcome.Replaced replaced) {
      return stopSlip(replaced.shipment());
    } else if (outcome instanceof ShipmentOutcome.NoTrackingNumber refused) {
      return Templates.stopNoNumber(
          ShipmentView.of(refused.shipment()), number, refused.fault().phrase());
    } else if (outcome instanceof ShipmentOutcome.WrongWaybill wrong) {
      return Templates.stopWaybill(ShipmentView.of(wrong.shipment()), number, wrong.why());
    } else if (outcome instanceof ShipmentOutcome.NumberInUse used) {
      return Templates.stopNumberInUse(
          ShipmentView.of(used.shipment()), number, ShipmentView.of(used.other()));
    }
    throw new IllegalStateException("The desk has no screen for " + outcome.getClass());
  }

  private TemplateInstance stopSlip(Shipment shipment) {
    return Templates.stopSlip(
        ShipmentView.of(shipment),
        shipments.successorOf(shipment).map(ShipmentView::of).orElse(null));
  }
}
