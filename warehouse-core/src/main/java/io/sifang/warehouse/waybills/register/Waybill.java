package io.sifang.warehouse.waybills.register;

import static java.util.Objects.requireNonNull;

import io.sifang.model.Tracking;
import io.sifang.support.text.Phrase;
import io.sifang.warehouse.kuaidi100.IssuedWaybill;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One waybill, from the wish for it on.
 *
 * @param providerOrderId what makes the provider answer a repeat with the same waybill
 * @param accountVersion the account that ordered it, and must void it
 * @param changedBy null if no person brought it to its state
 * @param labelType the media type of its label; null unless that is stored
 * @param tries the calls begun in its present state, whether or not they were answered
 * @param fromBackup it was being ordered when a backup was taken that has been restored since
 */
public record Waybill(
    UUID id,
    UUID shipmentId,
    String reference,
    String carrier,
    String providerOrderId,
    int accountVersion,
    WaybillState state,
    int version,
    String orderedBy,
    Instant orderedAt,
    @Nullable String changedBy,
    Instant changedAt,
    @Nullable IssuedWaybill issued,
    @Nullable String labelType,
    boolean printed,
    int tries,
    boolean fromBackup,
    @Nullable Fault fault) {

  /** Only of one that has been issued. */
  public Tracking tracking() {
    return new Tracking(carrier, requireNonNull(issued).number());
  }

  /** A browser prints an image with the page. A PDF must be opened by itself. */
  public boolean hasImage() {
    return labelType != null && labelType.startsWith("image/");
  }

  /** Whether the provider has failed to settle it, so that an operator may. */
  public boolean isStuck() {
    return state == WaybillState.UNSETTLED
        || (WaybillState.WAITING.contains(state) && fault != null);
  }

  /** The provider refuses the order now, but may have granted an earlier try. */
  public boolean isRefusedInDoubt() {
    return state == WaybillState.ORDERING && fault != null && fault.isRefusal();
  }

  /** Whether an order that the provider knows already was made in a history that is lost. */
  public boolean isRepeatOfLostOrder(IssuedWaybill answer) {
    return answer.orderedBefore() && (tries == 1 || fromBackup);
  }

  /** What a person needs to know beside its state. */
  public @Nullable Phrase detail() {
    if (state == WaybillState.UNSETTLED) {
      return Phrase.of(m -> m.waybillUnsettled());
    } else if (state == WaybillState.UNCONFIRMED) {
      return Phrase.of(m -> m.waybillUnconfirmed());
    } else if (fault == null) {
      return null;
    }
    Phrase cause = fault.phrase();
    if (isRefusedInDoubt()) {
      return Phrase.of(m -> m.waybillRefusedInDoubt(cause));
    }
    return state == WaybillState.LIVE ? Phrase.of(m -> m.waybillLabelFailed(cause)) : cause;
  }
}
