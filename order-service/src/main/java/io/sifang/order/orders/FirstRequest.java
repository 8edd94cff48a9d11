package io.sifang.order.orders;

import static java.util.stream.Collectors.joining;

import io.quarkus.runtime.util.HashUtil;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import io.sifang.model.Skus;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Digests of an order's first request, which tell a repeat of it once the order has changed.
 * Warehouses keep them, so their form never changes: a new field joins a digest only when it is
 * given, as the token does.
 */
final class FirstRequest {
  /** So many hex digits tell a repeat from another order, and fit thousands of people's phones. */
  private static final int KEPT_AFTER_ERASURE = 4;

  private FirstRequest() {}

  /** A whole digest would give away a phone to anybody who knew the name and the address. */
  static @Nullable String shortened(@Nullable String digest) {
    return StringUtils.left(digest, KEPT_AFTER_ERASURE);
  }

  static boolean matches(String kept, String digest) {
    return digest.startsWith(kept);
  }

  static String digestOf(Recipient recipient, Address address) {
    return digest(
        Stream.concat(
            Stream.<@Nullable Object>of(
                recipient.name(),
                recipient.phone(),
                address.text(),
                address.country(),
                address.province(),
                address.city(),
                address.district(),
                address.street(),
                address.postalCode()),
            Stream.ofNullable(recipient.token())));
  }

  /** SKUs are folded, because an order takes the spelling that its warehouses count them by. */
  static String digestOf(List<Item> items, OrderDetails details) {
    return digest(
        Stream.concat(
            Stream.<@Nullable Object>of(
                details.buyerNote(),
                details.sellerNote(),
                details.shipBy(),
                details.notBefore(),
                details.deliverBy(),
                details.priority(),
                details.follows()),
            items.stream()
                .flatMap(
                    item ->
                        Stream.<@Nullable Object>of(
                            Skus.fold(item.sku()),
                            item.quantity(),
                            item.title(),
                            item.externalId()))));
  }

  private static String digest(Stream<? extends @Nullable Object> fields) {
    return HashUtil.sha256(
        fields
            .map(field -> field == null ? "-" : field.toString().length() + ":" + field)
            .collect(joining(",")));
  }
}
