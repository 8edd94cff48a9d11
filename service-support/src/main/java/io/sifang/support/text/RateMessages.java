package io.sifang.support.text;

import io.sifang.model.Region;

/** The texts of rate. */
public interface RateMessages {

  String sameLaneAsRate(int index);

  String noSuchRateArea();

  String rateNeedsAPrice();

  String priceCannotBeZero();

  String bandsMustRise();

  String tooManyCarriersOfWarehouse(Region region, int max);

  String tooManyRates(int rates, int bands);

  String noSuchRatesVersion();

  String noSuchRoutingVersion();

  String ruleNeedsACondition();

  String ruleRepeatsAnother();

  String mustBeAShop();

  String plannedFor(Object carrier);

  String plannedOrElse(Object carriers);

  String onlyTheseCarriers(Object carriers);

  String noCarrierIsAllowed();

  String carrierIsNotPlanned(Object carrier);

  String onlyThisCarrier();

  String asPlanned();

  String parcelGrams(Object grams);

  String cellHolds(String value, Phrase fault);

  String cellMustNotBeEmpty();

  String cellLacksDays();

  String cellLacksPlace();

  String mustBeYuan();

  String mustBeWeightWithUnit();

  String mustBeTransitDays();

  String mustBeBands();

  String weightDiffersFromHeader();

  String hasUnknownPlace(String word);

  String hasAmbiguousPlace(String word, Phrase candidates);

  String hasPlaceOutside(String word, String area);

  String hasPlaceTwice(String area, Phrase other);

  String columnIsUnclear();

  String columnRepeats(String other);

  String columnLacksPartner();

  String columnBandMustRise();

  String sheetHasNoRates();

  String noticeNoteNotRead(String text);

  String noticeColumnNotRead();

  String noticeKilogramAssumed();

  String noticeSheetNotRead();

  String noticeNotServed(String areas);

  String noticeMore(int count);

  String noSuchCard();

  String rateCards();

  String rateCardsTab();

  String routingPolicyTab();

  String noRatesYet();

  String noRatesHint();

  String rateAreas();

  String rateDays();

  String ratePlaces();

  String ratePlacesHint();

  String rateBandsHint();

  String rateFirstKg();

  String rateFirstYuan();

  String rateStepKg();

  String rateStepYuan();

  String rateBands();

  String addARateRow();

  String loadARateSheet();

  String loadARateSheetHint();

  String daysIfNone();

  String typeACard();

  String openTheCard();

  String saveTheCard();

  String noRateIsSaved();

  String cardSaved(Region region, String carrier, int rates);

  String cardRemoved(Region region, String carrier);

  String cardAdded(Region region, String carrier, int rates);

  String cardChanged(Region region, String carrier, int rates);

  String cardChangedSincePreview(Phrase by);

  String cardNeedsARow();

  String removeTheCard();

  String confirmRemoveCard();

  String productsLackWeight(Object count);

  String noProductHasWeight();

  String warehousesLackRates(Object regions);

  String rateHistory();

  String chooseWarehousesBy();

  String byZonesHint();

  String byCostHint();

  String costNeedsRates();

  String carrierRulesTitle();

  String carrierRulesHint();

  String ruleOrders();

  String ruleOnlyUrgent();

  String ruleCarriers();

  String addACarrierRule();

  String rulesNameCarriersWithoutRates(Object carriers);

  String policyIs(Phrase objective, int rules);

  String objectiveZones();

  String objectiveCost();

  String sheetWouldGive(Region region, String carrier, int rates);

  String sheetWouldReplace(int rates);

  String isAnAliasOf(String sku);

  String rulesNameUnknownSkus(Object skus);

  String noticeStepsAfterBands();

  String carrierIsForbidden(String carrier);
}
