package io.sifang.order.orders;

import static java.util.Objects.requireNonNullElse;

import io.sifang.model.Address;
import io.sifang.model.Recipient;
import io.sifang.model.message.ShipmentRequested;
import jakarta.persistence.Embeddable;
import java.util.HashMap;
import java.util.Map;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.SqlTypes;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/**
 * An order's address, and those that corrections have replaced.
 *
 * @param firstAddress set by the first correction, because a retry is compared with the first
 *     request
 * @param replacedAddresses what each later correction replaced, by the version that it gave the
 *     order
 * @param firstRequestDigest stands in for the first recipient and address of an order that was
 *     amended, or rebuilt after a correction
 */
@Embeddable
public record AddressHistory(
    @JdbcTypeCode(SqlTypes.JSON) @Mutability(Immutability.class) Address address,
    @JdbcTypeCode(SqlTypes.JSON) @Mutability(Immutability.class) @Nullable Address firstAddress,
    @JdbcTypeCode(SqlTypes.JSON) @Mutability(Immutability.class)
        @Nullable Map<Integer, Address> replacedAddresses,
    @Nullable String firstRequestDigest) {

  static AddressHistory startingAt(Address address) {
    return new AddressHistory(address, null, null, null);
  }

  static AddressHistory rebuiltFrom(ShipmentRequested request) {
    String digest = request.order() == null ? null : request.order().firstRequestDigest();
    return new AddressHistory(request.address(), null, null, digest);
  }

  AddressHistory correctedTo(Address corrected, int version) {
    if (firstAddress == null) {
      return new AddressHistory(corrected, address, replacedAddresses, firstRequestDigest);
    }
    Map<Integer, Address> replaced = new HashMap<>(requireNonNullElse(replacedAddresses, Map.of()));
    replaced.put(version, address);
    return new AddressHistory(corrected, firstAddress, replaced, firstRequestDigest);
  }

  /** Takes up a correction that a restore has lost. What that one replaced is unknown. */
  AddressHistory restoredTo(Address corrected) {
    return new AddressHistory(corrected, first(), replacedAddresses, firstRequestDigest);
  }

  AddressHistory erasedTo(Address area) {
    return new AddressHistory(area, null, null, FirstRequest.shortened(firstRequestDigest));
  }

  /** A digest that it has already stays. */
  AddressHistory withDigest(@Nullable String digest) {
    return firstRequestDigest == null
        ? new AddressHistory(address, firstAddress, replacedAddresses, digest)
        : this;
  }

  /** Whether the order, which is now for this recipient, was placed for the given consignee. */
  boolean startedWith(OrderContent given, Recipient recipient) {
    return firstRequestDigest == null
        ? given.recipient().equals(recipient) && given.address().equals(first())
        : FirstRequest.matches(
            firstRequestDigest, FirstRequest.digestOf(given.recipient(), given.address()));
  }

  /** Null while the order has the recipient and address that it was placed with. */
  @Nullable String digestOfFirstRequest(Recipient recipient) {
    return firstRequestDigest != null || firstAddress == null
        ? firstRequestDigest
        : digestWith(recipient);
  }

  /** Of the first address and this recipient. */
  String digestWith(Recipient recipient) {
    return FirstRequest.digestOf(recipient, first());
  }

  @Nullable Address replacedAt(int version) {
    return replacedAddresses == null ? null : replacedAddresses.get(version);
  }

  private Address first() {
    return requireNonNullElse(firstAddress, address);
  }
}
