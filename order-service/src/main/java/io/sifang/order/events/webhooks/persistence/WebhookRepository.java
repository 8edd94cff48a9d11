package io.sifang.order.events.webhooks.persistence;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import io.sifang.order.events.webhooks.Webhook;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The table {@code webhooks}. */
@ApplicationScoped
public class WebhookRepository implements PanacheRepositoryBase<Webhook, UUID> {
  private static final Sort OLDEST_FIRST = Sort.ascending("id");

  /** The webhooks of one shop, or of all. */
  @Transactional
  public List<Webhook> listOf(Optional<String> shop) {
    return shop.isPresent() ? list("shop", OLDEST_FIRST, shop.get()) : listAll(OLDEST_FIRST);
  }

  public Optional<Webhook> lock(UUID id) {
    return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
  }

  public List<Webhook> lockThoseWithoutKeys() {
    return find("keyHashes is null", OLDEST_FIRST).withLock(LockModeType.PESSIMISTIC_WRITE).list();
  }

  public Optional<Webhook> findByIdempotencyKey(String key) {
    return find("idempotencyKey", key).firstResultOptional();
  }

  /** Until the commit, nobody else adds a webhook for this shop. */
  public void lockShop(String shop) {
    getEntityManager()
        .createNativeQuery("SELECT 1 FROM pg_advisory_xact_lock(hashtext(?1))")
        .setParameter(1, "webhooks of " + shop)
        .getSingleResult();
  }
}
