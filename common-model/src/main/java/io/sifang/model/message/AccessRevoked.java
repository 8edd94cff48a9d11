package io.sifang.model.message;

import static java.util.Objects.requireNonNull;

import io.sifang.model.BrokerNames;
import io.sifang.model.Region;
import java.util.List;
import java.util.UUID;

/**
 * The keys and grants that are revoked. It takes the queue of the stock checks, where no order
 * waits. It may be lost, since the {@link AccessUpdate} that follows says the same.
 */
public record AccessRevoked(Region warehouse, List<UUID> revoked) implements Message {
  public static final String TYPE = "io.sifang.access.revoked";

  public AccessRevoked {
    requireNonNull(warehouse, "warehouse is missing");
    revoked = List.copyOf(requireNonNull(revoked, "revoked is missing"));
  }

  @Override
  public String exchange() {
    return BrokerNames.REQUESTS;
  }

  @Override
  public String routingKey() {
    return BrokerNames.stockCheckKeyOf(warehouse);
  }

  @Override
  public String source() {
    return "/sifang/order-service";
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String subject() {
    return warehouse.name();
  }

  @Override
  public String id() {
    return warehouse + ":revoked:" + Integer.toHexString(revoked.hashCode());
  }
}
