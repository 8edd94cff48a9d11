package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.ParcelReturn;

/**
 * A warehouse asks whether it may book a return. Only the order service can tell, since the same
 * parcel may be handed in at another warehouse at the same moment. The warehouse repeats the
 * question until it has an answer, so it needs no event number.
 *
 * @param sentHere the warehouse knows that the parcel has left, even if that news is still on its
 *     way
 */
public record ReturnRequested(ParcelReturn parcelReturn, boolean sentHere) implements ReturnReport {
  public static final String TYPE = "io.sifang.return.requested";

  public ReturnRequested {
    requireNonNull(parcelReturn, "parcelReturn is missing");
  }

  @Override
  public ReturnRequested erased() {
    return new ReturnRequested(parcelReturn.erased(), sentHere);
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String id() {
    return parcelReturn.id() + ":requested";
  }
}
