package io.sifang.order.messaging.parked;

import io.sifang.model.message.Message;
import io.sifang.model.message.ReturnReport;
import io.sifang.order.messaging.parked.persistence.ParkedMessageRepository;
import io.sifang.order.orders.persistence.ErasureQueries;
import io.sifang.order.orders.persistence.SentParcels;
import io.sifang.support.messaging.broker.Codec;
import io.sifang.support.messaging.broker.Unprocessable;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Erases the reference in a parked report of a return, which may hold a name. The message stays,
 * since nothing would send a booked return again.
 */
@Singleton
public class ParkedReturns {
  private final ParkedMessageRepository messages;
  private final ErasureQueries erasures;
  private final SentParcels sentParcels;
  private final Codec codec;

  ParkedReturns(
      ParkedMessageRepository messages,
      ErasureQueries erasures,
      SentParcels sentParcels,
      Codec codec) {
    this.messages = messages;
    this.erasures = erasures;
    this.sentParcels = sentParcels;
    this.codec = codec;
  }

  @Transactional
  public void eraseThoseOf(Collection<UUID> orderIds) {
    Set<UUID> parcels = Set.copyOf(erasures.shipmentsOf(orderIds));
    List<UUID> ids =
        messages.idsWhere(body -> parcelIn(body).filter(parcels::contains).isPresent());
    ids.forEach(id -> messages.lock(id).ifPresent(this::erase));
  }

  /** For a message that is about to be parked. */
  void eraseIfOfErasedOrder(ParkedMessage message) {
    List<UUID> orders = sentParcels.ordersOf(parcelIn(message.body).stream().toList());
    if (!erasures.erasedAmong(orders).isEmpty()) {
      erase(message);
    }
  }

  private void erase(ParkedMessage message) {
    reportIn(message.body).ifPresent(report -> message.body = codec.encode(report.erased()).body());
  }

  private Optional<UUID> parcelIn(byte[] body) {
    return reportIn(body).map(report -> report.parcelReturn().shipmentId());
  }

  private Optional<ReturnReport> reportIn(byte[] body) {
    try {
      return codec.decode(body, Message.class) instanceof ReturnReport report
          ? Optional.of(report)
          : Optional.empty();
    } catch (Unprocessable unreadable) {
      return Optional.empty();
    }
  }
}
