package io.sifang.address.pasted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the recipient's name in one line, by how each word looks and by where it stands. */
final class NameFinder {
  /** A name may come in brackets, with the tag of a virtual number, or with 收 ("to receive"). */
  private static final Pattern DRESSED =
      Pattern.compile("[(\\[【]?(?<whole>.+?(?:\\[\\d{4}\\])?)(?:\\(收\\)|(?<![丰秋])收)?[)\\]】]?");

  private static final String DOOR = "(?:[\\d号室楼栋幢层座)]|单元|大厦|小区|广场|公司|驿站)";
  private static final Pattern ENDS_IN_DOOR = Pattern.compile(DOOR + "$");
  private static final Pattern RUN_ON_NAME =
      Pattern.compile(DOOR + "(\\(?\\p{IsHan}{2,4}?收?\\)?)$");
  private static final int MAX_RUN_ON_LENGTH = 4;

  /** A greeting or two may stand before the name. */
  private static final int FIRST_WORDS = 3;

  /**
   * A name that was found.
   *
   * @param dressed the name with the brackets and words that go with it
   */
  record Name(Span name, Span dressed) {}

  private record Candidate(Name name, NameLikeness likeness, boolean besidePhone) {}

  private final PlaceWords places;
  private final Line line;
  private final List<Span> tokens;
  private final @Nullable Span phone;

  /** Only the words before the limit are searched, since a note may name anyone. */
  NameFinder(PlaceWords places, Line line, @Nullable Span phone, int limit) {
    this.places = places;
    this.line = line;
    this.phone = phone;
    tokens = line.tokens().stream().filter(token -> token.start() < limit).toList();
  }

  /** The word in a labelled field is the name, however it looks, unless it is the address. */
  Optional<Name> inField(Span field) {
    return tokens.stream()
        .filter(token -> token.start() >= field.start() && token.end() <= field.end())
        .findFirst()
        .flatMap(
            token ->
                runningIntoAddress(token)
                    .or(() -> Optional.of(token).filter(this::isNoAddress).map(this::undressed)));
  }

  private boolean isNoAddress(Span token) {
    return !line.plain(token).matches(".*(?:\\d[号室楼栋幢]|[省市].+[区县路街]).*");
  }

  Optional<Name> find() {
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (i >= FIRST_WORDS && !isLast(i) && !precedesPhone(i) && !followsPhone(i)) {
        continue;
      }
      Name name = undressed(tokens.get(i));
      NameLikeness likeness = NameLikeness.of(plainName(name));
      if (likeness != NameLikeness.NONE && standsAsName(i, plainName(name), likeness)) {
        candidates.add(new Candidate(name, likeness, precedesPhone(i) || followsPhone(i)));
      }
    }
    if (!candidates.isEmpty() && standsInUsualOrder(candidates.get(0))) {
      return Optional.of(candidates.get(0).name());
    }
    return candidates.stream()
        .max(Comparator.comparing(Candidate::likeness).thenComparing(Candidate::besidePhone))
        .map(Candidate::name)
        .or(this::runOn);
  }

  /** After "name, phone, address", a word that looks more like a name is a remark: 白色. */
  private boolean standsInUsualOrder(Candidate first) {
    return first.likeness() != NameLikeness.NICKNAME
        && first.name().dressed().equals(tokens.get(0))
        && precedesPhone(0)
        && places.begin(wordsIn(1, tokens.size()));
  }

  private boolean standsAsName(int index, String word, NameLikeness likeness) {
    String before = wordsIn(0, index);
    String after = wordsIn(index + 1, tokens.size());
    if (places.spell(word)) {
      // 金华 is a person beside an address in Shenzhen, and may be the city beside any other.
      boolean shortEnough = word.length() == 2 || word.contains(" ");
      if (likeness != NameLikeness.LIKELY
          || !shortEnough
          || !(precedesPhone(index) || followsPhone(index))
          || !places.isForeignTo(word, before + "," + after)) {
        return false;
      }
    } else if (likeness != NameLikeness.LIKELY && places.begin(word)) {
      return false;
    }
    if (index == 0 || (precedesPhone(index) && places.begin(after) && !places.begin(before))) {
      return leadsAddress(index, after, likeness);
    }
    boolean last = isLast(index);
    if (!last && !precedesPhone(index) && !followsPhone(index)) {
      return likeness == NameLikeness.LIKELY && !places.begin(before) && places.begin(after);
    }
    if (ENDS_IN_DOOR.matcher(before).find()) {
      return likeness != NameLikeness.NICKNAME
          || precedesPhone(index)
          || (last && followsPhone(index));
    }
    return likeness == NameLikeness.LIKELY && !places.isTownOf(word, before);
  }

  private boolean leadsAddress(int index, String after, NameLikeness likeness) {
    boolean beforeNumber = after.matches("\\d+[号室楼栋幢弄].*");
    return precedesPhone(index)
        || (after.isEmpty() && phone != null)
        || places.begin(after)
        || (likeness == NameLikeness.LIKELY && !after.isEmpty() && !beforeNumber);
  }

  /** A name with nothing between it and the address: 张三浙江省…, or …90号张三. */
  private Optional<Name> runOn() {
    for (int i = 0; i < tokens.size(); i++) {
      Span token = tokens.get(i);
      Optional<Name> name = i == 0 ? runningIntoAddress(token) : Optional.empty();
      if (name.isEmpty() && (precedesPhone(i) || (phone != null && i == tokens.size() - 1))) {
        name = runningOnFromDoor(token);
      }
      if (name.isPresent()) {
        return name;
      }
    }
    return Optional.empty();
  }

  /** The name ends where the longest name of a place begins: 李明天津市 has no 津市 in it. */
  private Optional<Name> runningIntoAddress(Span token) {
    if (places.begin(line.plain(token))) {
      return Optional.empty();
    }
    Name best = null;
    int longestPlace = 0;
    for (int length = 2; length <= MAX_RUN_ON_LENGTH; length++) {
      Span name = new Span(token.start(), token.start() + length);
      if (name.end() + 2 < token.end()
          && NameLikeness.of(line.plain(name)) == NameLikeness.LIKELY) {
        int place = places.lengthOfFirstName(line.plain(token).substring(length));
        if (place > longestPlace) {
          best = new Name(name, name);
          longestPlace = place;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private Optional<Name> runningOnFromDoor(Span token) {
    Matcher end = RUN_ON_NAME.matcher(line.plain(token));
    for (int from = 0; end.find(from); from = end.start() + 1) {
      Name name = undressed(new Span(token.start() + end.start(1), token.end()));
      boolean afterDoor = "号室楼栋幢层座单".indexOf(plainName(name).charAt(0)) < 0;
      if (afterDoor && NameLikeness.of(plainName(name)) == NameLikeness.LIKELY) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  private Name undressed(Span token) {
    Matcher parts = DRESSED.matcher(line.plain(token));
    if (!parts.matches()) {
      return new Name(token, token);
    }
    int start = token.start();
    return new Name(new Span(start + parts.start("whole"), start + parts.end("whole")), token);
  }

  private String plainName(Name name) {
    return line.plain(name.name()).replaceFirst("\\[\\d{4}\\]$", "");
  }

  private String wordsIn(int from, int to) {
    return String.join(",", tokens.subList(from, to).stream().map(line::plain).toList());
  }

  private boolean isLast(int index) {
    return index == tokens.size() - 1
        || (index == tokens.size() - 2 && line.plain(tokens.get(index + 1)).equals("收"));
  }

  private boolean precedesPhone(int index) {
    return phone != null
        && tokens.get(index).end() <= phone.start()
        && (index + 1 == tokens.size() || tokens.get(index + 1).start() >= phone.end());
  }

  private boolean followsPhone(int index) {
    return phone != null
        && tokens.get(index).start() >= phone.end()
        && (index == 0 || tokens.get(index - 1).end() <= phone.start());
  }
}
