package io.sifang.order.orders;

import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Recipient;
import java.util.List;

/** What a shop asked for. A retry is the same order only if all of this is the same. */
public record OrderContent(Recipient recipient, Address address, List<Item> items) {}
