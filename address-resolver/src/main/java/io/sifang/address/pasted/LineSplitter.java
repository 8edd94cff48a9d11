package io.sifang.address.pasted;

import io.sifang.address.PastedLine;
import io.sifang.address.gazetteer.Gazetteer;
import io.sifang.address.mentions.MentionFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts the phone, the labels, the postal code and the name out of a line, in that order. */
public final class LineSplitter {
  /** Far more than one customer's details, and little enough to search word against word. */
  private static final int MAX_LENGTH = 1_000;

  /** After a space alone, six digits may be the number of a room. */
  private static final Pattern POSTAL_CODE =
      Pattern.compile("(?<=[,;\\n\\t\\x01] ?)\\d{6}(?= *(?:[,;\\r\\n\\t\\x01]|$))");

  /** What a marketplace writes where the customer gave no postal code. */
  private static final String NO_POSTAL_CODE = "000000";

  private static final Pattern TO_RECEIVE = Pattern.compile(" ?\\(?收\\)?(?![\\p{L}\\d])");

  private final PlaceWords places;

  public LineSplitter(Gazetteer gazetteer, MentionFinder mentions) {
    places = new PlaceWords(gazetteer, mentions);
  }

  public PastedLine split(String pasted) {
    if (pasted.length() > MAX_LENGTH) {
      return new PastedLine(null, null, pasted.strip(), null);
    }
    Line line = new Line(pasted);
    cutSender(line);
    List<Span> phones = Phones.find(line.plain());
    if (phones.size() > 1) {
      return new PastedLine(null, null, pasted.strip(), null);
    }
    Span phone = phones.isEmpty() ? null : phones.get(0);
    String number = phone == null ? null : line.plain(phone);
    Optional<Span> nameField = cutLabelsAndPhone(line, phone);
    String postalCode = cutPostalCode(line);
    String name = cutName(line, nameField, phone);
    return new PastedLine(name, number, line.rest(), postalCode);
  }

  /** A waybill has the sender too, who must never be taken for the recipient. */
  private static void cutSender(Line line) {
    List<Span> senders = Label.SENDER.in(line);
    List<Span> recipients = recipientLabels(line);
    if (!senders.isEmpty() && !recipients.isEmpty()) {
      int start = senders.get(0).start();
      int recipient = recipients.get(0).start();
      line.cut(new Span(start, recipient > start ? recipient : line.plain().length()));
    }
  }

  private static List<Span> recipientLabels(Line line) {
    List<Span> names = Label.NAME.in(line);
    return names.isEmpty() ? Label.CONTACT.in(line) : names;
  }

  /** Gives what stood between the name's label and the next label or phone. */
  private static Optional<Span> cutLabelsAndPhone(Line line, @Nullable Span phone) {
    List<Span> cuts = new ArrayList<>(Stream.ofNullable(phone).toList());
    Stream.of(Label.PHONE, Label.ADDRESS, Label.POSTAL_CODE).forEach(l -> cuts.addAll(l.in(line)));
    cuts.forEach(line::cut);
    // Only now, since 收货人电话 is the label of a phone.
    List<Span> labels = recipientLabels(line);
    Stream.of(Label.NAME, Label.CONTACT).forEach(label -> label.in(line).forEach(line::cut));
    if (labels.isEmpty()) {
      return Optional.empty();
    }
    int start = labels.get(labels.size() - 1).end();
    int end =
        cuts.stream()
            .mapToInt(Span::start)
            .filter(next -> next >= start)
            .min()
            .orElse(line.plain().length());
    return Optional.of(new Span(start, end));
  }

  private static @Nullable String cutPostalCode(Line line) {
    Matcher code = POSTAL_CODE.matcher(line.plain());
    if (!code.find()) {
      return null;
    }
    line.cut(Span.of(code));
    return code.group().equals(NO_POSTAL_CODE) ? null : code.group();
  }

  private @Nullable String cutName(Line line, Optional<Span> field, @Nullable Span phone) {
    List<Span> notes = Label.NOTE.in(line);
    int limit = notes.isEmpty() ? Integer.MAX_VALUE : notes.get(0).start();
    NameFinder finder = new NameFinder(places, line, phone, limit);
    NameFinder.Name name = field.flatMap(finder::inField).or(finder::find).orElse(null);
    if (name == null) {
      return null;
    }
    String plain = line.plain();
    Matcher toReceive = TO_RECEIVE.matcher(plain).region(name.dressed().end(), plain.length());
    int end = toReceive.lookingAt() ? toReceive.end() : name.dressed().end();
    line.cut(new Span(name.dressed().start(), end));
    return line.typed(name.name());
  }
}
