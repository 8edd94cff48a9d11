package io.sifang.address;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an address says about where it is. */
public sealed interface Resolution {

  /** The words of the address that led to this answer, as they were typed. */
  List<String> words();

  /**
   * The smallest place that the address is sure to lie in: the one that it names, or the city or
   * province that all its candidates share.
   */
  default Optional<Place> sharedPlace() {
    return Optional.empty();
  }

  /** The address names one place. Hong Kong, Macao and Taiwan are places too. */
  record Placed(Place place, List<String> words) implements Resolution {
    public Placed {
      words = List.copyOf(words);
    }

    @Override
    public Optional<Place> sharedPlace() {
      return Optional.of(place);
    }
  }

  /**
   * The address fits several places, and these are all of them.
   *
   * @param within the city, or else the province, that they all lie in
   */
  record Ambiguous(List<Place> candidates, @Nullable Place within, List<String> words)
      implements Resolution {
    public Ambiguous {
      candidates = List.copyOf(candidates);
      words = List.copyOf(words);
    }

    @Override
    public Optional<Place> sharedPlace() {
      return Optional.ofNullable(within);
    }
  }

  /** Parts of the address name places in different provinces. */
  record Contradictory(List<Place> readings, List<String> words) implements Resolution {
    public Contradictory {
      readings = List.copyOf(readings);
      words = List.copyOf(words);
    }
  }

  /** The address is in another country, given by its ISO 3166-1 alpha-2 code. */
  record Foreign(String country, List<String> words) implements Resolution {
    public Foreign {
      words = List.copyOf(words);
    }
  }

  /** The address names no place, or none surely enough. */
  record Unknown(List<String> words) implements Resolution {
    public Unknown {
      words = List.copyOf(words);
    }
  }
}
