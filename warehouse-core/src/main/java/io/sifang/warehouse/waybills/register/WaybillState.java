package io.sifang.warehouse.waybills.register;

import java.util.Set;

/** How far a waybill has got. */
public enum WaybillState {
  /** It is wanted, and the provider may have issued it already. */
  ORDERING,
  /** The provider has surely issued none. */
  DECLINED,
  /** It may have been issued, and asking again could now order a second one. */
  UNSETTLED,
  /** It is issued, and its parcel waits. */
  LIVE,
  /** It is issued, but may have been voided in the history that a restore has lost. */
  UNCONFIRMED,
  /** Its parcel has left with it. */
  USED,
  /** It must not be used, and the provider has yet to agree. */
  VOIDING,
  VOIDED,
  /** An operator has made sure with the provider that it is void, or was never issued. */
  WRITTEN_OFF;

  /** These wait for the provider, or for a person. */
  public static final Set<WaybillState> WAITING = Set.of(ORDERING, UNSETTLED, UNCONFIRMED, VOIDING);

  /** Whether a parcel may travel under its number. */
  public boolean isValid() {
    return this == LIVE || this == USED;
  }

  /** Whether it is issued and not known to be void, so that it must follow its parcel. */
  public boolean followsParcel() {
    return isValid() || this == UNCONFIRMED;
  }

  /** Whether a person may void it. */
  public boolean isVoidable() {
    return this == LIVE || this == UNCONFIRMED;
  }

  /** Whether it may be in force at the provider, so that its parcel must get no other. */
  public boolean mayExist() {
    return isValid() || WAITING.contains(this);
  }
}
