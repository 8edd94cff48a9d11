package io.sifang.support.text;

import io.sifang.model.Region;
import java.util.List;

/** The texts of the overview, parked messages and restores. */
public interface OperationsMessages {

  // --- Overview

  String last24Hours();

  String last7Days();

  String last30Days();

  String needsAttention();

  String countHeld();

  String countFlagged();

  String countParked();

  String silentHint();

  String nothingNeedsAttention();

  String ordersByProvince();

  String colouredByZone();

  String warehouses();

  String ordersOverTime();

  String noTraffic();

  String silent();

  String takesOrders();

  String takingOrders();

  String backlog();

  String routedToday();

  String unanswered();

  String dailyLimit();

  String noLimit();

  String set();

  String sendItsBacklogElsewhere();

  String atItsLimit();

  String pausedHint();

  String atLimitHint();

  String noWarehouseTakesOrders();

  String warehouseWasPaused(Phrase warehouse);

  String warehouseWasResumed(Phrase warehouse);

  String dailyLimitWasSet(Phrase warehouse, int limit);

  String dailyLimitWasLifted(Phrase warehouse);

  String savedAndTakesOrders(Phrase saved);

  String savedAndAtLimit(Phrase saved);

  String savedAndOthersTakeOrders(Phrase saved);

  String savedAndNoneTakesOrders(Phrase saved);

  String noSuchWarehouse();

  String warehouseNotPaused();

  String mustBeLimitOrNull();

  String drainTitle(String warehouse);

  String nothingToDrain();

  String drainOrders(long orders);

  String drainOrdersAndMore(long orders);

  String drainWouldHold(long held);

  String drainWouldSkip(long busy);

  String drainOfSilent();

  String askForOrdersBack();

  String forceTheDrain();

  String forcedDrainRisk();

  String backToOverview();

  String drainAsked(Phrase warehouse, long orders, long skipped);

  String drainWaits(Phrase warehouse, long orders, long skipped);

  String drainForced(Phrase warehouse, long orders, long skipped);

  String drainNeedsPause();

  // --- Parked messages

  String parkedMessages();

  String parkedHint();

  String parkedOfOneOrder();

  String showAll();

  String parkedUntilRetry();

  String replay();

  String confirmDiscard();

  String discard();

  String theMessage();

  String noMessageIsParked();

  String noParkedHint();

  String anOrder();

  String noSuchParkedMessage();

  String notReplayable();

  String parkedReplayed(Object subject);

  String parkedDiscarded(Object subject);

  String alreadyReplayed();

  String alreadyDiscarded();

  String alreadySettled();

  String parkedAgain(int times);

  String unprocessable(Phrase cause);

  String unroutable();

  String messageOfUnknownOrder(Object orderId);

  String messageOfAnotherRegion();

  String messageOfAnotherType();

  String messageWithoutData();

  String messageNotJson();

  String messageWithoutType();

  String messageFieldInvalid(Object field, Object reason);

  String messageFieldUnreadable(Object field);

  // --- Restores

  String deskComparing();

  String deskMending();

  String deskUnwitnessed(String since);

  String deskTitle();

  String deskIsOpen();

  String deskOpenIt();

  String deskOpenWarning();

  String deskOnlyOperator();

  String deskOpenings();

  String deskDetails();

  String recountWanted(long skus);

  String recountMark();

  String theBeginning();

  String comparingWith(List<Region> warehouses);

  String noSuchRestore();

  String orderDatabaseWentBack(String from, String to);

  String warehouseWentBack(Region warehouse, String from, String to);

  String dismissRestore();

  String restoreDismissed();

  String orderRebuilt(Region warehouse);

  String shipmentRebuilt(Region warehouse);

  String changeRebuilt(Region warehouse);

  String waitsForComparison();

  String rebuiltInPart();

  String recallOfUnknownCause();

  String placedTwiceAroundRestore(String other);

  String goodsSentTwice();

  String surplusRecalled();

  String shippedAgainstRecord(Region warehouse);

  String deskUnwitnessedAndEmpty();

  String stillMending();

  String rejectedBeforeRestore();

  String twoLabelsAroundRestore(Region warehouse, String first, String second);
}
