package io.sifang.warehouse.access;

import static java.util.stream.Collectors.toMap;

import io.sifang.model.message.AccessList;
import io.sifang.model.message.AccessReport;
import io.sifang.model.message.AccessUpdate;
import io.sifang.model.message.Mark;
import io.sifang.support.recovery.Epoch;
import io.sifang.support.security.AccessStore;
import io.sifang.support.security.Roles;
import io.sifang.support.security.persistence.AccessRevision;
import io.sifang.support.security.persistence.KeyUseTable;
import io.sifang.support.security.persistence.Revocations;
import io.sifang.warehouse.access.persistence.AccessListTable;
import io.sifang.warehouse.access.persistence.UnloggedExports;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the order service's list in this warehouse's own database, so that packers can sign in
 * while the order service is down. A revocation is kept for good, whatever list comes later.
 */
@Singleton
public class AccessCopy implements AccessStore {
  private final AccessListTable table;
  private final Revocations revocations;
  private final AccessRevision revision;
  private final KeyUseTable keyUses;
  private final UnloggedExports exports;

  AccessCopy(
      AccessListTable table,
      Revocations revocations,
      AccessRevision revision,
      KeyUseTable keyUses,
      UnloggedExports exports) {
    this.table = table;
    this.revocations = revocations;
    this.revision = revision;
    this.keyUses = keyUses;
    this.exports = exports;
  }

  /** The new passwords come first: one is removed only together with a list that has it. */
  @Override
  public Optional<AccessList> read() {
    Map<UUID, String> newHashes =
        table.newPasswords().stream()
            .collect(
                toMap(AccessReport.NewPassword::grant, AccessReport.NewPassword::passwordHash));
    return table.read().map(received -> inForce(received.list(), newHashes));
  }

  private AccessList inForce(AccessList list, Map<UUID, String> newHashes) {
    Set<UUID> revoked = Set.copyOf(revocations.all());
    return new AccessList(
        list.keys().stream().filter(key -> !revoked.contains(key.id())).toList(),
        list.people().stream()
            .filter(person -> !revoked.contains(person.grant()))
            .map(
                person ->
                    person.withPasswordHash(
                        newHashes.getOrDefault(person.grant(), person.passwordHash())))
            .toList(),
        list.revoked(),
        list.barred());
  }

  /** The order service takes no operator's password from a warehouse. */
  @Override
  public boolean changesPasswordOf(AccessList.Person person) {
    return person.role().equals(Roles.PACKER);
  }

  @Override
  @Transactional
  public boolean changePassword(AccessList.Person person, String passwordHash) {
    revision.renew();
    boolean isCurrent = read().filter(list -> list.people().contains(person)).isPresent();
    if (isCurrent) {
      table.add(new AccessReport.NewPassword(person.grant(), passwordHash));
    }
    return isCurrent;
  }

  /** Ahead of the list that will name them too. */
  @Transactional
  public void revoke(List<UUID> ids) {
    revision.renew();
    revocations.add(ids);
  }

  /** Takes the list of a question, if it has one. Empty for an order service without lists. */
  public Optional<AccessReport> answer(Mark question, @Nullable AccessUpdate update) {
    if (update == null) {
      return Optional.empty();
    } else if (update.list() != null) {
      take(new AccessListTable.Received(update.digest(), update.list(), question));
    }
    Optional<AccessListTable.Received> held = table.read();
    // With another digest, there is no telling which revocations the order service has.
    Set<UUID> knownThere =
        held.filter(received -> received.digest().equals(update.digest()))
            .map(received -> Set.copyOf(received.list().revoked()))
            .orElse(Set.of());
    return Optional.of(
        new AccessReport(
            held.map(AccessListTable.Received::digest).orElse(""),
            revocations.all().stream().filter(id -> !knownThere.contains(id)).toList(),
            table.newPasswords(),
            keyUses.all(),
            exports.besides(update.loggedExports())));
  }

  /** A backup may hold a leaver, so nobody on its list gets in until a new list has come. */
  void forgetAfterRestore(@Observes Epoch.Began began) {
    if (began.wentBack()) {
      revision.renew();
      table.clear();
      table.newPasswords().forEach(table::remove);
    }
  }

  private void take(AccessListTable.Received received) {
    revision.renew();
    revocations.add(received.list().revoked());
    if (table.read().filter(held -> isLater(held.question(), received.question())).isPresent()) {
      return;
    }
    table.replace(received);
    table.newPasswords().stream()
        .filter(password -> !isNewsTo(received.list(), password))
        .forEach(table::remove);
  }

  private static boolean isLater(Mark one, Mark other) {
    return one.epoch().equals(other.epoch()) && one.position() > other.position();
  }

  private static boolean isNewsTo(AccessList list, AccessReport.NewPassword password) {
    return list.people().stream()
        .anyMatch(
            person ->
                person.grant().equals(password.grant())
                    && !password.passwordHash().equals(person.passwordHash()));
  }
}
