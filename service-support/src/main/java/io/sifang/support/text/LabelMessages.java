package io.sifang.support.text;

/** What pages call regions, constants and provinces. */
public interface LabelMessages {

  // --- Labels of regions and constants: ON_HOLD is labelOnHold

  String labelOnHold();

  String labelRouted();

  String labelPartlyShipped();

  String labelCancelling();

  String labelUnknownAddress();

  String labelAmbiguousAddress();

  String labelOutsideCoverage();

  String labelNoWarehouse();

  String labelOutOfStock();

  String labelIncompleteRecipient();

  String labelPossibleDuplicate();

  String labelReleased();

  String labelPlaced();

  String labelHeld();

  String labelCancelAsked();

  String labelMoveAsked();

  String labelCorrectionAsked();

  String labelRerouteAsked();

  String labelLetGo();

  String labelForced();

  String labelCorrected();

  String labelRefused();

  String labelSettled();

  String labelFlagged();

  String labelFlagCleared();

  String labelCancel();

  String labelMove();

  String labelCorrection();

  String labelReroute();

  String labelReference();

  String labelPhone();

  String labelTrackingNumber();

  String labelEast();

  String labelNorth();

  String labelSouth();

  String labelWest();

  String labelPending();

  String labelAccepted();

  String labelShipped();

  String labelDelivered();

  String labelRejected();

  String labelCancelled();

  String labelSystem();

  // --- Provinces, by their letters in ISO 3166-2

  String labelProvinceHl();

  String labelProvinceNm();

  String labelProvinceBj();

  String labelProvinceLn();

  String labelProvinceJl();

  String labelProvinceXj();

  String labelProvinceGs();

  String labelProvinceNx();

  String labelProvinceSx();

  String labelProvinceHe();

  String labelProvinceTj();

  String labelProvinceXz();

  String labelProvinceQh();

  String labelProvinceSn();

  String labelProvinceHa();

  String labelProvinceSd();

  String labelProvinceJs();

  String labelProvinceSc();

  String labelProvinceCq();

  String labelProvinceHb();

  String labelProvinceAh();

  String labelProvinceZj();

  String labelProvinceSh();

  String labelProvinceYn();

  String labelProvinceGz();

  String labelProvinceHn();

  String labelProvinceJx();

  String labelProvinceFj();

  String labelProvinceGx();

  String labelProvinceGd();

  String labelProvinceHk();

  String labelProvinceTw();

  String labelProvinceHi();

  String labelProvinceMo();

  String labelCustomerService();

  String labelOperations();

  String labelAdministration();

  String labelPacking();

  String labelMarketplace();

  String labelManual();

  String labelNote();

  String labelNotBefore();

  String labelUrgent();

  String labelNormal();

  String labelUnknownSku();

  String fieldBarcodes();

  String fieldGrams();

  String fieldAliases();

  String fieldParts();

  String labelCarriedOver();

  String labelCounted();

  String labelAdjusted();

  String labelReceived();

  String labelShortPicked();

  String labelRestored();

  String labelRemoved();

  String labelStandard();

  String labelTaobao();

  String labelYouzan();

  String labelWechat();

  String labelOwnReference();

  String labelCarrierName();

  String labelLineNumbers();

  String labelGoodsList();

  String labelShopName();

  String labelWarehouseName();

  String labelReportedAt();

  String labelIsCorrection();

  String labelFixedText();

  String fieldLayout();

  String fieldColumns();

  String fieldHeader();

  String fieldMaxRows();

  String fieldCarriers();

  String fieldFormat();

  String labelOperator();

  String labelSupport();

  String labelPacker();

  String labelExport();

  String labelErasure();

  String labelAccess();

  String fieldLogin();

  String fieldPassword();

  String fieldRole();

  String fieldShops();

  String labelToPick();

  String labelHandedBack();

  String labelClaimed();

  String labelPrinted();

  String labelReprinted();

  String labelTakenOver();

  String labelDone();

  String labelAmended();

  String labelCarrier();

  String labelHoldAsked();

  String labelResumed();

  String labelAmendmentAsked();

  String labelReplaced();

  String labelPartCancelAsked();

  String labelPartlyCancelled();

  String labelReshipped();

  String labelHold();

  String labelRelease();

  String labelAmendment();

  String labelPartCancel();

  String labelTitle();

  String labelBuyerNote();

  String labelSellerNote();

  String labelShipBy();

  String labelEarliestShipping();

  String labelDeliverBy();

  String labelPriority();

  String labelErased();

  String labelSeller();

  String labelSellerAndBuyer();

  String labelNone();

  String labelReturned();

  String labelOrderEntry();

  String labelPlanning();

  String labelInventory();

  String labelAwaitingPickup();

  String labelCollected();

  String labelInTransit();

  String labelOutForDelivery();

  String labelSignedFor();

  String labelNotCollected();

  String labelStalled();

  String labelDeliveryRefused();

  String labelComingBack();

  String labelCarrierProblem();

  String labelUnknownStatus();

  String labelNotTracked();

  String labelIncidentEnded();

  String labelOrdering();

  String labelLive();

  String labelUsed();

  String labelDeclined();

  String labelUnsettled();

  String labelVoiding();

  String labelVoided();

  String labelWrittenOff();

  String labelShipper();

  String labelMonthly();

  String labelToken();

  String labelWrongNumber();

  String labelUnconfirmed();
}
