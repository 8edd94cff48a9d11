package io.sifang.order.returns;

import io.sifang.model.Item;
import io.sifang.model.ParcelReturn;
import io.sifang.model.message.ReturnAnswered.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What left in one parcel, and what has come back of it.
 *
 * @param sent empty if no such parcel has left
 */
record ParcelAccount(List<Item> sent, List<JudgedReturn> returns) {
  Verdict verdictOn(ParcelReturn asked) {
    Optional<JudgedReturn> answered = withId(asked.id());
    Optional<JudgedReturn> namesake = namesakeOf(asked);
    if (answered.isPresent()) {
      return answered.get().verdict();
    } else if (sent.isEmpty()) {
      return Verdict.NOT_SHIPPED;
    } else if (namesake.isPresent()) {
      // Its warehouse asks under a new id only if a restore has made it forget the first.
      return asked.repeats(namesake.get().parcelReturn())
          ? namesake.get().verdict()
          : Verdict.REFERENCE_USED;
    }
    return asked.fitsIn(remainingBeside(asked)) ? Verdict.GRANTED : Verdict.TOO_MANY;
  }

  Optional<JudgedReturn> withId(UUID id) {
    return returns.stream().filter(judged -> judged.parcelReturn().id().equals(id)).findFirst();
  }

  /** The granted or booked return that has the same reference. */
  Optional<JudgedReturn> namesakeOf(ParcelReturn other) {
    return counting().filter(judged -> judged.parcelReturn().hasReferenceOf(other)).findFirst();
  }

  /** What the other returns leave. An earlier attempt at the same return is not another. */
  List<Item> remainingBeside(ParcelReturn one) {
    return ParcelReturn.remainingOf(
        sent,
        counting()
            .map(JudgedReturn::parcelReturn)
            .filter(other -> !(other.hasReferenceOf(one) && other.repeats(one)))
            .toList());
  }

  private Stream<JudgedReturn> counting() {
    return returns.stream().filter(judged -> !judged.verdict().refuses());
  }
}
