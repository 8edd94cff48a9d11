package io.sifang.warehouse.kuaidi100;

import org.jspecify.annotations.Nullable;

/**
 * A waybill that the provider has issued.
 *
 * @param taskId gets the label again, for two days
 * @param carrierOrder the carrier's own order number, which a cancellation must name
 * @param labelLink opens the label without a key, so it is as private as the address
 * @param orderedBefore the reply says that the provider knew the order. It then gives the first
 *     waybill again, even if that is void. This is not stored
 */
public record IssuedWaybill(
    String number,
    @Nullable String taskId,
    @Nullable String carrierOrder,
    @Nullable String labelLink,
    boolean orderedBefore) {
  @Override
  public String toString() {
    return "IssuedWaybill[" + number + "]";
  }
}
