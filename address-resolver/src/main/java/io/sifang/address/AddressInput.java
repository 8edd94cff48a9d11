package io.sifang.address;

import org.jspecify.annotations.Nullable;

/** An address as the customer gave it: free text, fields, or both. */
public record AddressInput(
    @Nullable String text,
    @Nullable String country,
    @Nullable String province,
    @Nullable String city,
    @Nullable String district,
    @Nullable String street,
    @Nullable String postalCode) {}
