package io.sifang.address.mentions;

import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.gazetteer.NameForm;
import io.sifang.address.gazetteer.Sense;
import io.sifang.address.text.Field;
import io.sifang.address.text.Gap;
import io.sifang.address.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Finds the names in an address, and notes how each one stands. */
public final class MentionFinder {
  /** No address has more. The limit keeps the weighing of names against each other bounded. */
  private static final int MAX_MENTIONS = 100;

  private final NameScanner scanner;
  private final CodedFields codedFields;
  private final XinjiangCorps corps;
  private final Campuses campuses;
  private final Offices offices;

  public MentionFinder(Gazetteer gazetteer) {
    scanner = new NameScanner(gazetteer);
    codedFields = new CodedFields(gazetteer);
    corps = new XinjiangCorps(gazetteer);
    campuses = new Campuses(gazetteer);
    offices = new Offices(gazetteer);
  }

  /** The mentions in the order of the text; none at all if there are too many for an address. */
  public List<Mention> find(Text text) {
    List<Match> matches = scanner.scan(text, MAX_MENTIONS);
    if (matches.size() > MAX_MENTIONS) {
      return List.of();
    }
    List<Mention> mentions = new ArrayList<>(matches.size());
    for (Text.Part part : text.parts()) {
      Mention coded = codedFields.read(text, part);
      if (coded != null) {
        mentions.add(coded);
      } else if (part.field() != Field.COUNTRY) {
        for (Match match : matches) {
          if (match.start() >= part.start() && match.start() < part.end()) {
            Mention mention =
                CommonTowns.narrow(mention(text, part, match, matches, mentions), mentions);
            if (!mention.senses().isEmpty()) {
              mentions.add(mention);
            }
          }
        }
      }
    }
    corps.revise(mentions, text);
    campuses.revise(mentions, text);
    offices.revise(mentions, text);
    return mentions;
  }

  private static Mention mention(
      Text text, Text.Part part, Match match, List<Match> matches, List<Mention> earlier) {
    boolean continues = continues(earlier, match);
    boolean astride = !continues && beginsInside(earlier, match);
    boolean opens = continues || (!astride && MentionPosition.opens(text, match.start()));
    boolean fillsField = match.start() == part.start() && match.end() == part.end();
    FollowingContext following = FollowingContexts.after(text, match.end());
    if (opens && match.senses().get(0).form() == NameForm.SHORT) {
      boolean isPlace =
          continues
              ? following == FollowingContext.NAMESAKE
                  && Parks.followConfirmed(match, earlier, text)
              : standsBeforeUnlistedPart(text, match, following, matches);
      following = isPlace ? FollowingContext.ADDRESS : following;
    }
    return new Mention(
        match.start(),
        match.end(),
        MentionPosition.skipFillers(text, match.end()),
        astride || isSplit(text, match) ? weakened(match.senses()) : match.senses(),
        match.suffixed(),
        opens,
        MentionPosition.closes(text, match.end()),
        following,
        fillsField ? part.field() : Field.FREE);
  }

  /** A bare name that begins its phrase is also a place before a park, a highway or a new city. */
  private static boolean standsBeforeUnlistedPart(
      Text text, Match match, FollowingContext following, List<Match> matches) {
    return following != FollowingContext.ADDRESS
        && following != FollowingContext.COMPANY
        && (Parks.follow(match, matches, text) || UnlistedParts.follow(match, following, text));
  }

  private static boolean continues(List<Mention> earlier, Match match) {
    for (Mention mention : earlier) {
      if (mention.opens() && (mention.end() == match.start() || mention.next() == match.start())) {
        return mention.following() != FollowingContext.NAMESAKE || match.end() - match.start() > 2;
      }
    }
    return false;
  }

  /** The 山东 of 唐山东路 is an accident. */
  private static boolean beginsInside(List<Mention> earlier, Match match) {
    for (Mention mention : earlier) {
      if (mention.opens() && mention.start() < match.start() && match.start() < mention.end()) {
        return true;
      }
    }
    return false;
  }

  /** "张山 东风路" has no 山东 in it, and Jin Hua is more likely a person than a city. */
  private static boolean isSplit(Text text, Match match) {
    for (int i = match.start() + 1; i < match.end() && !match.suffixed(); i++) {
      if (text.gapBefore(i) != Gap.NONE && text.gapBefore(i) != Gap.CAPITAL) {
        return Text.isHan(text.at(i)) || match.senses().get(0).division().parent() != null;
      }
    }
    return false;
  }

  private static List<Sense> weakened(List<Sense> senses) {
    List<Sense> weakened = new ArrayList<>(senses.size());
    for (Sense sense : senses) {
      weakened.add(
          sense.form() == NameForm.SHORT ? new Sense(sense.division(), NameForm.HINT) : sense);
    }
    return weakened;
  }
}
