package io.sifang.address.readings;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.mentions.Mention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One way to read the address: a division, and the names that speak for it. */
public final class Reading {
  /** A reading is better if it is surer, then if more parts agree, then if they are plainer. */
  static final Comparator<Reading> MERIT =
      Comparator.comparing(Reading::trust)
          .thenComparingInt(reading -> reading.parts)
          .thenComparingInt(reading -> reading.weight);

  private final Division division;
  private final List<Link> links;
  private final Trust trust;
  private final int parts;
  private final int weight;

  Reading(Division division, List<Link> links, Trust trust) {
    this.division = division;
    this.links = links;
    this.trust = trust;
    List<Link> distinct = distinct(links);
    this.parts = distinct.size();
    int sum = 0;
    for (Link link : distinct) {
      sum += link.weight();
    }
    this.weight = sum;
  }

  /** The plainest link for each part, so that a doubled prefix counts once. */
  static List<Link> distinct(List<Link> links) {
    List<Link> distinct = new ArrayList<>(4);
    for (Link link : links) {
      int twin = 0;
      while (twin < distinct.size() && !distinct.get(twin).repeats(link)) {
        twin++;
      }
      if (twin == distinct.size()) {
        distinct.add(link);
      } else if (link.weight() > distinct.get(twin).weight()) {
        distinct.set(twin, link);
      }
    }
    return distinct;
  }

  public Division division() {
    return division;
  }

  public List<Mention> mentions() {
    List<Mention> mentions = new ArrayList<>(links.size());
    for (Link link : links) {
      mentions.add(link.mention());
    }
    return mentions;
  }

  /** Whether the other reading is another sense of the word that names this one's division. */
  public boolean sharesWordsWith(Reading other) {
    return links.stream()
        .anyMatch(link -> link.division().equals(division) && other.uses(link.mention()));
  }

  /** Whether any of the mention's characters already speak for this reading. */
  boolean uses(Mention mention) {
    for (Link link : links) {
      if (link.mention().overlaps(mention)) {
        return true;
      }
    }
    return false;
  }

  List<Link> links() {
    return links;
  }

  Trust trust() {
    return trust;
  }

  /** Whether two or more parts of the address agree on it. */
  boolean isConfirmed() {
    return parts > 1;
  }

  Link first() {
    return links.get(0);
  }

  Link last() {
    return links.get(links.size() - 1);
  }
}
