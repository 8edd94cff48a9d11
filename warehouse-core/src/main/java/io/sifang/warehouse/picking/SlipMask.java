package io.sifang.warehouse.picking;

import io.sifang.model.Address;
import io.sifang.model.Recipient;
import io.sifang.support.text.AddressLine;
import io.sifang.warehouse.waybills.account.WaybillAccounts;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * What a slip shows of its recipient. A warehouse with a waybill account copies no address from a
 * slip, so its slips are masked. Templates know this as {@code inject:slipMask}.
 */
@Named
@RequestScoped
public class SlipMask {
  private final boolean applies;

  SlipMask(
      @ConfigProperty(name = "sifang.slips.masked") Optional<Boolean> setting,
      WaybillAccounts accounts) {
    applies = setting.orElseGet(() -> accounts.everHadOne() && accounts.current().isPresent());
  }

  public boolean applies() {
    return applies;
  }

  public String name(Recipient recipient) {
    return applies ? Masking.name(recipient.name()) : recipient.name();
  }

  public String phone(Recipient recipient) {
    return applies ? Masking.phone(recipient.phone()) : recipient.phone();
  }

  public String address(Address address) {
    String line = AddressLine.of(address);
    return applies ? Masking.address(line) : line;
  }

  public @Nullable String note(@Nullable String note, Recipient recipient) {
    return applies && note != null ? Masking.note(note, recipient) : note;
  }
}
