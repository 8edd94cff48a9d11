package io.sifang.warehouse.tracking;

import io.sifang.model.Journey;
import io.sifang.model.Tracking;
import io.sifang.warehouse.kuaidi100.Acknowledgement;
import io.sifang.warehouse.kuaidi100.Kuaidi100;
import io.sifang.warehouse.kuaidi100.Push;
import io.sifang.warehouse.kuaidi100.Trace;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * A tracking number that is followed, and when the provider is next to be called about it. It is
 * changed only under the event counter's lock.
 */
@Entity
@Table(name = "subscriptions")
public class Subscription {
  /** The provider allows four a month for a number. After those, it is polled. */
  public static final int MAX_TIMES = 4;

  /** Makes 42 queries a day at most. The provider freezes a number that gets over 48. */
  public static final Duration POLL_INTERVAL = Kuaidi100.MIN_QUERY_INTERVAL.plusMinutes(5);

  /** The provider gives up after so long, too. */
  static final Duration MAX_AGE = Duration.ofDays(60);

  private static final Duration RETRY_AFTER = Duration.ofMinutes(5);
  private static final Duration RESUBSCRIBE_AFTER = Duration.ofMinutes(30);
  private static final Duration SLOW_POLL_INTERVAL = Duration.ofDays(1);
  private static final Duration SLOW_POLL_AFTER = Duration.ofDays(7);

  @Id private UUID id;
  private String company;
  private String number;
  private String salt;
  private Instant since;
  private int subscribed;
  private boolean pushed;
  private boolean otherPhone;
  private @Nullable Instant queriedAt;
  private @Nullable Instant subscribeAt;

  @SuppressWarnings("UnusedVariable") // The search for due calls reads the column.
  private @Nullable Instant queryAt;

  protected Subscription() {}

  /** Before the call, so that one which dies is repeated no sooner than one which fails. */
  void begin(ProviderCall call, Instant now) {
    if (call == ProviderCall.SUBSCRIBE) {
      subscribeAt = now.plus(RETRY_AFTER);
    } else {
      queriedAt = now;
      queryAt = now.plus(POLL_INTERVAL);
    }
  }

  /**
   * A repeat is done too. But its pushes may go to another program, or under a salt that a restore
   * has lost, so the number is polled until one arrives.
   */
  void accepted(Acknowledgement how) {
    subscribed++;
    subscribeAt = null;
    pushed = pushed || how == Acknowledgement.ACCEPTED;
  }

  /** The provider will not push this number, so it is polled. */
  void refused() {
    subscribeAt = null;
  }

  /** The provider may have got the query at any time until now. */
  void queried(boolean foundNews, Instant now) {
    queriedAt = now;
    // News that no push has brought shows that pushes do not arrive.
    pushed = pushed && !foundNews;
  }

  /** The carrier knows another phone. It pushes nothing either to one who gave the wrong one. */
  void tryTheOtherPhone() {
    otherPhone = !otherPhone;
    pushed = false;
  }

  void received(Push.Status status, boolean isNews, Instant now) {
    if (status == Push.Status.WATCHING) {
      // One without news may be late, and from before the provider gave up.
      pushed = pushed || isNews;
    } else {
      pushed = false;
      if (subscribeAt == null && subscribed < MAX_TIMES) {
        subscribeAt = now.plus(RESUBSCRIBE_AFTER);
      }
    }
  }

  /**
   * Sets the next query. With pushes, one is made only when news is overdue, in case a push was
   * lost. The parcel is flagged after that query.
   */
  void planFor(Journey journey, Instant now) {
    Optional<Instant> deadline = JourneyRules.deadlineOf(journey, since);
    if (queriedAt == null) {
      queryAt = pushed ? deadline.orElse(now.plus(SLOW_POLL_INTERVAL)) : since.plus(POLL_INTERVAL);
      return;
    }
    Instant earliest = queriedAt.plus(POLL_INTERVAL);
    Instant daily = queriedAt.plus(SLOW_POLL_INTERVAL);
    if (pushed) {
      queryAt = ObjectUtils.max(earliest, deadline.orElse(daily));
    } else {
      Instant lastHeard = ObjectUtils.max(since, journey.lastNews().orElse(since));
      queryAt = lastHeard.plus(SLOW_POLL_AFTER).isBefore(now) ? daily : earliest;
    }
  }

  /** No more calls are made. A push still counts. */
  void end() {
    subscribeAt = null;
    queryAt = null;
  }

  boolean hasSigned(String param, String sign) {
    return Push.isSigned(param, sign, salt);
  }

  boolean isAbout(Trace trace) {
    return number.equals(Tracking.keyOf(trace.number()));
  }

  UUID id() {
    return id;
  }

  String company() {
    return company;
  }

  String number() {
    return number;
  }

  String salt() {
    return salt;
  }

  Instant since() {
    return since;
  }

  boolean triesTheOtherPhone() {
    return otherPhone;
  }

  boolean isPushed() {
    return pushed;
  }
}
