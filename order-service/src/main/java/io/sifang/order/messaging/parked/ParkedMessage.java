package io.sifang.order.messaging.parked;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.util.HashUtil;
import io.sifang.model.Region;
import io.sifang.support.messaging.inbox.Parking;
import io.sifang.support.text.Phrase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.commons.lang3.ArrayUtils;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/** A message that could not be processed, and waits for an operator. */
@Entity
@Table(name = "parked")
public class ParkedMessage {
  public @Id UUID id;
  public String exchange;
  public String routingKey;
  public byte[] body;
  public String cause;

  /** The cause's code and arguments in JSON. Null if an older release has parked it. */
  public @Nullable String causePhrase;

  public int times = 1;
  public Instant parkedAt;

  @Formula("octet_length(body)")
  int bodyLength;

  /** Messages with the same fingerprint share one entry. */
  public byte[] fingerprint;

  // These are set if it is about a known shipment. Only an event has a version.
  public @Nullable UUID orderId;
  public @Nullable String reference;
  public @Nullable UUID shipmentId;
  public @Nullable Integer shipmentVersion;

  protected ParkedMessage() {}

  /** Only the same bytes by the same route count as a repeat of this message. */
  ParkedMessage(UUID id, Parking parking, Instant now) {
    this.id = id;
    exchange = storable(parking.original().exchange());
    routingKey = storable(parking.original().routingKey());
    body = parking.original().body();
    cause = storable(parking.cause().english());
    causePhrase = parking.cause().toJson();
    parkedAt = now;
    fingerprint =
        sha256(ArrayUtils.addAll((exchange + " " + routingKey + " ").getBytes(UTF_8), body));
  }

  public Phrase cause() {
    return Phrase.stored(causePhrase == null ? null : Phrase.fromJson(causePhrase), cause);
  }

  /** Makes every message with this subject, to or from this warehouse, count as a repeat. */
  void identifyBy(Subject subject, Region warehouse) {
    fingerprint = sha256((warehouse + " " + subject.key()).getBytes(UTF_8));
  }

  void linkToShipment(Subject subject, String orderReference) {
    orderId = subject.orderId();
    reference = orderReference;
    shipmentId = subject.shipmentId();
    shipmentVersion = subject.shipmentVersion();
  }

  private static byte[] sha256(byte[] bytes) {
    return HexFormat.of().parseHex(HashUtil.sha256(bytes));
  }

  /** PostgreSQL's text cannot hold NUL, and every message must be parkable. */
  private static String storable(String text) {
    return text.replace('\0', '\uFFFD');
  }
}
