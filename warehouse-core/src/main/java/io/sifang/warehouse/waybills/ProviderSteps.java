package io.sifang.warehouse.waybills;

import static java.util.Objects.requireNonNull;

import io.quarkus.logging.Log;
import io.sifang.warehouse.kuaidi100.Answer;
import io.sifang.warehouse.kuaidi100.IssuedWaybill;
import io.sifang.warehouse.kuaidi100.Kuaidi100;
import io.sifang.warehouse.kuaidi100.LabelFile;
import io.sifang.warehouse.shipments.Shipment;
import io.sifang.warehouse.shipments.persistence.Shipments;
import io.sifang.warehouse.waybills.account.CarrierAccount;
import io.sifang.warehouse.waybills.account.WaybillAccount;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import io.sifang.warehouse.waybills.register.Fault;
import io.sifang.warehouse.waybills.register.Waybill;
import io.sifang.warehouse.waybills.register.WaybillState;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.regex.Pattern;

/** Makes the one call that a claimed waybill's state asks for, outside any transaction. */
@Singleton
class ProviderSteps {
  /** Two hours are left for clocks that differ. */
  private static final Duration REPEAT_WINDOW = Kuaidi100.ORDER_MEMORY.minusHours(2);

  private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
  private static final Duration MAX_PAUSE = Duration.ofSeconds(30);

  /** A refusal seldom ends before a person has acted. */
  private static final Duration MAX_PAUSE_AFTER_REFUSAL = Duration.ofMinutes(15);

  /** The provider gives only ten new links, so an outage is no reason to ask for one. */
  private static final Pattern DEAD_LINK = Pattern.compile("HTTP 4(03|04|10)|not a label");

  private final Kuaidi100 provider;
  private final WaybillAccounts accounts;
  private final ProviderOrders orders;
  private final Shipments shipments;
  private final Transitions transitions;
  private final Clock clock;

  ProviderSteps(
      Kuaidi100 provider,
      WaybillAccounts accounts,
      ProviderOrders orders,
      Shipments shipments,
      Transitions transitions,
      Clock clock) {
    this.provider = provider;
    this.accounts = accounts;
    this.orders = orders;
    this.shipments = shipments;
    this.transitions = transitions;
    this.clock = clock;
  }

  /** Returns whether it has brought a number, so that the next step can follow at once. */
  boolean take(Waybill claimed) {
    WaybillAccount account = accounts.asOf(claimed.accountVersion()).orElse(null);
    CarrierAccount carrier =
        account == null ? null : account.carrier(claimed.carrier()).orElse(null);
    if (account == null || carrier == null) {
      transitions.retryAfter(MAX_PAUSE_AFTER_REFUSAL, claimed, Fault.of(m -> m.noWaybillAccount()));
    } else if (claimed.state() == WaybillState.ORDERING) {
      return order(claimed, account, carrier);
    } else if (claimed.state() == WaybillState.VOIDING) {
      cancel(claimed, account, carrier);
    } else {
      fetchLabel(claimed, account);
    }
    return false;
  }

  /**
   * Any earlier try may have been issued a waybill, even one that died before it could say so. Only
   * a repeat of the same order finds that out, so it is made for a parcel that has gone too.
   */
  private boolean order(Waybill claimed, WaybillAccount account, CarrierAccount carrier) {
    Shipment parcel = shipments.read(claimed.shipmentId()).orElseThrow();
    boolean isFirstTry = claimed.tries() == 1;
    if (isFirstTry && (!parcel.status().isUnshipped() || parcel.recipient().wasErased())) {
      transitions.giveUp(claimed, WaybillState.DECLINED, Fault.of(m -> m.waybillWithdrawn()));
      return false;
    } else if (!isFirstTry && clock.instant().isAfter(claimed.orderedAt().plus(REPEAT_WINDOW))) {
      transitions.giveUp(claimed, WaybillState.UNSETTLED, Fault.NO_ANSWER);
      return false;
    }
    Answer<IssuedWaybill> answer =
        provider.order(account.credentials(), orders.orderOf(claimed, parcel, account, carrier));
    if (answer instanceof Answer.Done<IssuedWaybill> done) {
      transitions.issued(claimed, done.value());
      return true;
    } else if (isFirstTry && !(answer instanceof Answer.Unknown)) {
      transitions.giveUp(claimed, WaybillState.DECLINED, Fault.of(answer));
    } else {
      retry(claimed, answer);
    }
    return false;
  }

  private void cancel(Waybill claimed, WaybillAccount account, CarrierAccount carrier) {
    Answer<?> answer =
        provider.cancel(account.credentials(), ProviderOrders.cancellationOf(claimed, carrier));
    if (answer instanceof Answer.Done) {
      transitions.voided(claimed);
    } else {
      retry(claimed, answer);
    }
  }

  private void fetchLabel(Waybill claimed, WaybillAccount account) {
    IssuedWaybill issued = requireNonNull(claimed.issued());
    String link = issued.labelLink();
    String task = issued.taskId();
    Answer<LabelFile> answer =
        link == null ? new Answer.Unknown<>("no link to a label") : provider.fetchLabel(link);
    if (task != null && (link == null || isDeadLink(answer))) {
      answer =
          provider
              .reprint(account.credentials(), task)
              .then(
                  fresh -> {
                    transitions.relinked(
                        claimed,
                        new IssuedWaybill(
                            issued.number(), task, issued.carrierOrder(), fresh, false));
                    return provider.fetchLabel(fresh);
                  });
    }
    if (answer instanceof Answer.Done<LabelFile> done) {
      transitions.labelFetched(claimed, done.value());
    } else {
      retry(claimed, answer);
    }
  }

  private static boolean isDeadLink(Answer<LabelFile> answer) {
    return answer instanceof Answer.Unknown<LabelFile> unknown
        && DEAD_LINK.matcher(unknown.why()).matches();
  }

  private void retry(Waybill claimed, Answer<?> answer) {
    if (claimed.tries() == 1) {
      Log.warnf(
          "Waybill %s is %s, and waits for the provider: %s",
          claimed.id(), claimed.state(), answer);
    }
    Duration longest = answer instanceof Answer.Refused ? MAX_PAUSE_AFTER_REFUSAL : MAX_PAUSE;
    Duration doubled = FIRST_PAUSE.multipliedBy(1L << Math.min(claimed.tries() - 1, 20));
    transitions.retryAfter(
        doubled.compareTo(longest) < 0 ? doubled : longest, claimed, Fault.of(answer));
  }
}
