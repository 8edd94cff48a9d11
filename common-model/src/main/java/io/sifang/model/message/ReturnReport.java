package io.sifang.model.message;

import io.sifang.model.BrokerNames;
import io.sifang.model.ParcelReturn;
import io.sifang.model.Region;

/** About a return. A packer types its reference, so it goes to the order service alone. */
public sealed interface ReturnReport extends Report permits ReturnRequested, ReturnBooked {
  ParcelReturn parcelReturn();

  /** The same with a digest for the reference. */
  ReturnReport erased();

  @Override
  default Region warehouse() {
    return parcelReturn().warehouse();
  }

  @Override
  default String exchange() {
    return BrokerNames.REPORTS;
  }

  @Override
  default String routingKey() {
    return warehouse().name();
  }

  @Override
  default String subject() {
    return parcelReturn().shipmentId().toString();
  }
}
