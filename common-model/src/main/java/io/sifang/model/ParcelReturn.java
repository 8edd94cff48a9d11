package io.sifang.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Goods of one parcel that came back to a warehouse, which need not be the one that sent it.
 *
 * @param id names this attempt to book it
 * @param reference names the return among those of its parcel, so that it is booked once
 */
public record ParcelReturn(
    UUID id,
    UUID shipmentId,
    Region warehouse,
    String reference,
    List<ReturnedItem> items,
    String by,
    Instant at) {
  private static final Pattern ERASED = Pattern.compile("erased-[0-9a-f]{4}");

  public ParcelReturn {
    requireNonNull(id, "id is missing");
    requireNonNull(shipmentId, "shipmentId is missing");
    requireNonNull(warehouse, "warehouse is missing");
    requireNonNull(reference, "reference is missing");
    requireNonNull(by, "by is missing");
    requireNonNull(at, "at is missing");
    items = List.copyOf(requireNonNull(items, "items is missing"));
    if (items.isEmpty()) {
      throw new IllegalArgumentException("items is empty");
    }
  }

  /** What can still come back of a parcel, after these returns. */
  public static List<Item> remainingOf(List<Item> sent, List<ParcelReturn> returns) {
    List<Item> back =
        returns.stream().flatMap(earlier -> earlier.speltAs(sent).goods().stream()).toList();
    return Item.beyond(sent.stream().map(Item::bare).toList(), back);
  }

  public boolean fitsIn(List<Item> remaining) {
    return Item.beyond(speltAs(remaining).goods(), remaining).isEmpty();
  }

  /** With each SKU as the parcel has it, since a packer may type it in another case or width. */
  public ParcelReturn speltAs(List<Item> sent) {
    Set<String> skus = Item.unitsOf(sent).keySet();
    List<ReturnedItem> spelt =
        items.stream()
            .map(
                item ->
                    new ReturnedItem(
                        Skus.among(item.sku(), skus), item.quantity(), item.sellable()))
            .toList();
    return new ParcelReturn(id, shipmentId, warehouse, reference, spelt, by, at);
  }

  /**
   * With a digest for its reference, which may hold a name. Four hex digits tell a parcel's returns
   * apart, and are too few to find a name by.
   */
  public ParcelReturn erased() {
    String digest = UUID.nameUUIDFromBytes((shipmentId + reference).getBytes(UTF_8)).toString();
    return wasErased()
        ? this
        : new ParcelReturn(
            id, shipmentId, warehouse, "erased-" + digest.substring(0, 4), items, by, at);
  }

  public boolean wasErased() {
    return ERASED.matcher(reference).matches();
  }

  /** Of two returns of one parcel, also if either was erased. */
  public boolean hasReferenceOf(ParcelReturn other) {
    return (wasErased() || other.wasErased())
        ? erased().reference.equals(other.erased().reference)
        : reference.equals(other.reference);
  }

  /** Whether both tell of the same goods in the same place, in whatever order and spelling. */
  public boolean repeats(ParcelReturn other) {
    return warehouse.equals(other.warehouse)
        && foldedUnits(true).equals(other.foldedUnits(true))
        && foldedUnits(false).equals(other.foldedUnits(false));
  }

  public List<Item> goods() {
    return items.stream().map(ReturnedItem::item).toList();
  }

  public List<Item> goods(boolean sellable) {
    return items.stream()
        .filter(item -> item.sellable() == sellable)
        .map(ReturnedItem::item)
        .toList();
  }

  private Map<String, Long> foldedUnits(boolean sellable) {
    return Item.unitsOf(
        goods(sellable).stream().map(item -> item.withSku(Skus.fold(item.sku()))).toList());
  }
}
