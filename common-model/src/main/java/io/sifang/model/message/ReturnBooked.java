package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.ParcelReturn;

/** A return is booked, and its sellable units are in the warehouse's count. */
public record ReturnBooked(ParcelReturn parcelReturn, long eventNumber)
    implements ReturnReport, NumberedEvent {
  public static final String TYPE = "io.sifang.return.booked";

  public ReturnBooked {
    requireNonNull(parcelReturn, "parcelReturn is missing");
    EventRange.requireNumber(eventNumber, 1);
  }

  @Override
  public ReturnBooked erased() {
    return new ReturnBooked(parcelReturn.erased(), eventNumber);
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String id() {
    return parcelReturn.id() + ":booked";
  }
}
