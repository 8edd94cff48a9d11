package io.sifang.model.message;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one service tells another. Any message may arrive twice, late or out of order. */
public sealed interface Message permits Request, Report, StockCheck, AccessRevoked {
  String exchange();

  String routingKey();

  /** The CloudEvents source. */
  String source();

  /** The CloudEvents type. */
  String type();

  /** The CloudEvents subject. */
  String subject();

  /** The CloudEvents id: the same for each repeat of one fact. */
  String id();

  /** What a subscriber to the headers exchange can match on. */
  default Map<String, String> headers() {
    return Map.of();
  }

  /** The messages of one kind, in their order. */
  static <T> List<T> only(Class<T> kind, List<? extends Message> messages) {
    return messages.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The record that holds the data of a CloudEvents type, if this version knows the type. */
  static Optional<Class<? extends Message>> classOf(String type) {
    return switch (type) {
      case ShipmentRequested.TYPE -> Optional.of(ShipmentRequested.class);
      case CancelRequested.TYPE -> Optional.of(CancelRequested.class);
      case HoldRequested.TYPE -> Optional.of(HoldRequested.class);
      case ReplaceRequested.TYPE -> Optional.of(ReplaceRequested.class);
      case StockChanged.TYPE -> Optional.of(StockChanged.class);
      case ResyncRequested.TYPE -> Optional.of(ResyncRequested.class);
      case Resynced.TYPE -> Optional.of(Resynced.class);
      case SkuUseRequested.TYPE -> Optional.of(SkuUseRequested.class);
      case SkuUseAnswered.TYPE -> Optional.of(SkuUseAnswered.class);
      case ReturnRequested.TYPE -> Optional.of(ReturnRequested.class);
      case ReturnAnswered.TYPE -> Optional.of(ReturnAnswered.class);
      case ReturnBooked.TYPE -> Optional.of(ReturnBooked.class);
      case StockCheckRequested.TYPE -> Optional.of(StockCheckRequested.class);
      case StockCheckAnswered.TYPE -> Optional.of(StockCheckAnswered.class);
      case AccessRevoked.TYPE -> Optional.of(AccessRevoked.class);
      case Heartbeat.TYPE -> Optional.of(Heartbeat.class);
      default ->
          ShipmentChanged.TYPES.contains(type)
              ? Optional.of(ShipmentChanged.class)
              : Optional.empty();
    };
  }
}
