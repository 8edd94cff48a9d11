package io.sifang.address;

import io.sifang.address.delivery.DeliveryPoints;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.mentions.MentionFinder;
import io.sifang.address.mentions.Scene;
import io.sifang.address.text.Field;
import io.sifang.address.text.Text;
import io.sifang.address.text.TextBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out where an address is, as people type it, and never guesses. Immutable and safe to share
 * between threads: load it once.
 */
public final class AddressResolver {
  private final Gazetteer gazetteer;
  private final Places places;
  private final MentionFinder mentions;
  private final Verdicts verdicts;
  private final DeliveryPoints deliveryPoints;

  private AddressResolver(Gazetteer gazetteer) {
    this.gazetteer = gazetteer;
    places = new Places(gazetteer);
    mentions = new MentionFinder(gazetteer);
    verdicts = new Verdicts(gazetteer, places);
    deliveryPoints = new DeliveryPoints(gazetteer);
  }

  /** Reads the tables in the jar. Nothing is fetched, now or later. */
  public static AddressResolver load() {
    return new AddressResolver(Gazetteer.load());
  }

  public Resolution resolve(String text) {
    return resolve(new TextBuilder().add(Field.FREE, text).build(), null);
  }

  /** Reads the fields and the text together, so that they confirm or contradict each other. */
  public Resolution resolve(AddressInput input) {
    Resolution byCountry = CountryField.decide(input.country(), gazetteer);
    if (byCountry != null) {
      return byCountry;
    }
    return resolve(textOf(input), input.postalCode());
  }

  /**
   * Whether a courier could find a door: something follows the county or township, and it is not
   * masked. It says nothing about where the address is.
   */
  public boolean isDeliverable(AddressInput input) {
    Text text = textOf(input);
    return deliveryPoints.isNamedIn(new Scene(text, mentions.find(text)));
  }

  private static Text textOf(AddressInput input) {
    return new TextBuilder()
        .add(Field.COUNTRY, input.country())
        .add(Field.PROVINCE, input.province())
        .add(Field.CITY, input.city())
        .add(Field.DISTRICT, input.district())
        .add(Field.FREE, input.street())
        .add(Field.FREE, input.text())
        .build();
  }

  private Resolution resolve(Text text, @Nullable String postalCode) {
    return verdicts.on(new Scene(text, mentions.find(text)), postalCode);
  }

  /** The division that has this 2-, 4- or 6-digit code today. */
  public Optional<Place> division(String code) {
    return places.withCode(code);
  }

  /** The 31 provinces of the mainland, then Taiwan, Hong Kong and Macao. */
  public List<Place> provinces() {
    return places.provinces();
  }

  /** Every county, district and development zone of the mainland, in the order of their codes. */
  public List<Place> counties() {
    return places.counties();
  }
}
