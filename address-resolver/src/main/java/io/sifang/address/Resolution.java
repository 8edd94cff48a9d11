package io.sifang.address;

import java.util.List;

/** What an address says about where it is. */
public sealed interface Resolution {

  /** The words of the address that led to this answer, as they were typed. */
  List<String> words();

  /** The address names one place. Hong Kong, Macao and Taiwan are places too. */
  record Placed(Place place, List<String> words) implements Resolution {
    public Placed {
      words = List.copyOf(words);
    }
  }

  /** The address fits several places, and these are all of them. */
  record Ambiguous(List<Place> candidates, List<String> words) implements Resolution {
    public Ambiguous {
      candidates = List.copyOf(candidates);
      words = List.copyOf(words);
    }
  }

  /** Parts of the address name places that exclude each other. */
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
