package io.sifang.address.readings;

import io.sifang.address.gazetteer.Division;
import io.sifang.address.gazetteer.Form;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.gazetteer.Level;
import io.sifang.address.gazetteer.Sense;
import io.sifang.address.mentions.Mention;
import io.sifang.address.mentions.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries every division that is mentioned, and keeps the readings that no other beats. */
public final class Readings {
  private final Standing standing;

  public Readings(Gazetteer gazetteer) {
    standing = new Standing(gazetteer);
  }

  /**
   * The best readings of these mentions inside China, all equally good; none if none is trusted.
   */
  public List<Reading> inChina(Scene scene, List<Mention> mentions) {
    List<Reading> best = best(scene, mentions, division -> division.level() != Level.COUNTRY);
    Division named = best.size() > 1 ? namedAboveAll(best) : null;
    Reading larger = named == null ? null : read(named, scene, mentions);
    return larger == null ? best : List.of(larger);
  }

  List<Reading> abroad(Scene scene) {
    return best(scene, scene.mentions(), division -> division.level() == Level.COUNTRY);
  }

  private List<Reading> best(Scene scene, List<Mention> mentions, Predicate<Division> wanted) {
    List<Reading> best = new ArrayList<>(1);
    Set<Division> tried = new HashSet<>();
    for (Mention mention : mentions) {
      for (Sense sense : mention.senses()) {
        if (wanted.test(sense.division())
            && !isFarFetched(mention, sense, best)
            && tried.add(sense.division())) {
          keepIfBest(best, read(sense.division(), scene, mentions));
        }
      }
    }
    return best;
  }

  /** Hundreds of counties have a 城关镇. After a sure name, only those in its province matter. */
  private static boolean isFarFetched(Mention mention, Sense sense, List<Reading> best) {
    return mention.isCommonTown()
        && !best.isEmpty()
        && best.get(0).trust() == Trust.SURE
        && !sense.division().province().equals(best.get(0).division().province());
  }

  private @Nullable Reading read(Division division, Scene scene, List<Mention> mentions) {
    List<Link> chain = Chain.to(division, mentions, scene.text());
    if (chain.isEmpty()) {
      return null;
    }
    chain = Misspellings.withLargerPart(chain, scene);
    Trust trust = standing.of(chain, scene);
    return trust == Trust.NONE ? null : new Reading(division, chain, trust);
  }

  private static void keepIfBest(List<Reading> best, @Nullable Reading reading) {
    if (reading == null) {
      return;
    }
    int merit = best.isEmpty() ? 1 : Reading.MERIT.compare(reading, best.get(0));
    if (merit > 0) {
      best.clear();
    }
    if (merit >= 0) {
      best.add(reading);
    }
  }

  /** The division that is named outright, if only its towns are in doubt: 成都市青龙街道. */
  private static @Nullable Division namedAboveAll(List<Reading> tied) {
    Division named = null;
    for (Link link : tied.get(0).links()) {
      if (link.form() != Form.LOCAL && (named == null || named.covers(link.division()))) {
        named = link.division();
      }
    }
    for (Reading reading : tied) {
      if (named == null || !named.covers(reading.division())) {
        return null;
      }
    }
    return named;
  }
}
