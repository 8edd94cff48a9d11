package io.sifang.support.text;

import java.util.List;

/** The texts of waybill. */
public interface WaybillMessages {

  String waybillAccountSaved();

  String waybillAccountRemoved();

  String waybillCarrierSaved(String carrier);

  String waybillCarrierRemoved(String carrier);

  String noWaybillAccount();

  String neededForNewAccount();

  String neededForPartnerFields();

  String mustBeCallbackAddress();

  String mustBeListedCarrier();

  String waybills();

  String waybill();

  String waybillAccount();

  String noSuchWaybill();

  String waybillRefusedRequest();

  String waybillRefusedCredentials();

  String waybillRefusedBalance();

  String waybillRefusedByCarrier();

  String waybillProviderUnreachable();

  String waybillProviderSilent();

  String waybillWithWords(Phrase cause, String words);

  String waybillWithdrawn();

  String waybillUnderWay();

  String waybillUnsettled();

  String waybillStillVoiding();

  String waybillWithOtherCarrier(String carrier);

  String waybillNeedsSender();

  String waybillNoCarrier();

  String waybillCarrierMustBe(List<?> carriers);

  String waybillOnlyWay();

  String waybillIsVoid();

  String waybillOfOtherOrder(String reference);

  String waybillIsOfCarrier(String carrier);

  String waybillCannotBeVoided(Enum<?> state);

  String waybillCannotBeWrittenOff();

  String waybillHasNoLabel();

  String waybillLabelOnItsWay();

  String orderWaybillFrom(String carrier);

  String tryCarrierInstead(String carrier);

  String printTheLabel();

  String printTheLabelAgain();

  String downloadTheLabel();

  String voidTheWaybill();

  String confirmVoidWaybill();

  String writeOffWaybill();

  String confirmWriteOffWaybill();

  String waybillWrittenOff(String reference);

  String waybillsWaitingIntro();

  String noWaybillWaits();

  String noWaybillWaitsHint();

  String waybillsNeedAccount();

  String waybillsNeedAccountHint();

  String providerOrderId();

  String waitingSince();

  String orderWaybills(int count);

  String printNewLabels(int count);

  String printLabelsAgain(int count);

  String waybillsOrdered(int count);

  String eachPlannedCarrier();

  String labelsNotLoaded();

  String waybillAccountIntro();

  String waybillSecretsStay();

  String waybillCallbackHint();

  String waybillSenderHint();

  String waybillCarriersHint();

  String testTheAccount();

  String testTheAccountHint();

  String accountCheckWaybills();

  String accountCheckTracking();

  String accountCheckSender();

  String accountCheckCarriers();

  String accountHasNoCarrier();

  String removeWaybillAccount();

  String confirmRemoveWaybillAccount();

  String confirmRemoveWaybillCarrier(String carrier);

  String callbackAddress();

  String waybillSenderName();

  String waybillSenderAddress();

  String waybillSenderPhone();

  String waybillPayType();

  String waybillExpType();

  String waybillTempId();

  String accountCheckPassed();

  String waybillAccountHistory();

  String addWaybillCarrier();

  String waybillPartnerStays();

  String waybillCarriers();

  String waybillRefusedInDoubt(Phrase cause);

  String waybillLabelFailed(Phrase cause);

  String accountLacksTemplates(List<?> carriers);

  String waybillUnconfirmed();

  String checkUnconfirmedWaybills();

  String waybillsLostSince(String since);

  String confirmWaybills(int count);

  String confirmWaybillsQuestion();

  String waybillsConfirmed(int count);
}
