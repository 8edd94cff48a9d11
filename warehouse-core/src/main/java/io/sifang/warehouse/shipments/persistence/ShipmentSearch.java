package io.sifang.warehouse.shipments.persistence;

import io.sifang.model.Spaces;
import io.sifang.model.Tracking;
import io.sifang.support.persistence.Sql;
import io.sifang.support.web.input.Uuids;
import io.sifang.support.web.paging.Conditions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.Paging;
import io.sifang.warehouse.shipments.SlipCode;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Finds shipments by what is on the parcel, and counts those that have left. */
@Singleton
public class ShipmentSearch {
  private final Sql sql;

  /** How many parcels one person, or the holders of one key, have shipped. */
  @Schema(name = "ShippedByPacker")
  public record Shipped(String packer, long parcels) {}

  ShipmentSearch(Sql sql) {
    this.sql = sql;
  }

  /**
   * By a slip's code, by a whole tracking number in any spelling, or else by any part of a
   * reference or tracking number. That last reads every shipment, since an index on the reference
   * would slow each one's acceptance.
   */
  public Conditions matching(String text) {
    Conditions where = new Conditions();
    Optional<UUID> id = shipmentNamedBy(Spaces.strip(text));
    if (id.isPresent()) {
      return where.and("id = ?", id);
    }
    String key = Tracking.keyOf(text);
    String hasNumber =
        "tracking IS NOT NULL AND tracking_key(tracking->>'trackingNumber') = tracking_key(?)";
    if (sql.one(
        "SELECT EXISTS (SELECT FROM shipments WHERE " + hasNumber + ")",
        row -> row.getBoolean(1),
        key)) {
      return where.andWith(hasNumber, key);
    }
    // Without NULLIF, a text of hyphens alone would be a part of every number.
    return where.andWith(
        """
        (strpos(lower(reference), lower(?)) > 0
         OR strpos(upper(translate(tracking->>'trackingNumber', '- ', '')), NULLIF(?, '')) > 0)
        """,
        Spaces.strip(text),
        key);
  }

  /** By its slip's code. The id itself will do too, as the API and the pick list give it. */
  public static Optional<UUID> shipmentNamedBy(String code) {
    return SlipCode.read(code).map(SlipCode::shipment).or(() -> Uuids.parse(code));
  }

  public Page<UUID> newestFirst(String text, Paging paging) {
    Conditions where = matching(text).and("id < ?", paging.cursor());
    return paging.cut(
        sql.query(
            "SELECT id, line_count FROM shipments WHERE %s ORDER BY id DESC LIMIT %d"
                .formatted(where.clause(), paging.lookAhead()),
            row -> new Paging.Entry(row.getObject(1, UUID.class), row.getInt(2)),
            where.arguments()));
  }

  /** The busiest first. */
  public List<Shipped> shippedBetween(Instant from, Instant until) {
    return sql.query(
        """
        SELECT shipped_by, count(*) FROM shipments WHERE shipped_at >= ? AND shipped_at < ?
        GROUP BY shipped_by ORDER BY count(*) DESC, shipped_by
        """,
        row -> new Shipped(row.getString(1), row.getLong(2)),
        from,
        until);
  }
}
