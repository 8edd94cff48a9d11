package db.migration;

import io.sifang.model.Skus;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Folds the stored SKUs in Java, since what SQL makes of letter case depends on the server. */
public class V22__fold_hinted_skus extends BaseJavaMigration {
  @Override
  public void migrate(Context context) throws SQLException {
    Connection connection = context.getConnection();
    List<String> skus = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      // A running replica updates hints in an order of its own, which could end in a deadlock.
      statement.execute("LOCK stock_hints IN EXCLUSIVE MODE");
      try (ResultSet rows = statement.executeQuery("SELECT DISTINCT sku FROM stock_hints")) {
        while (rows.next()) {
          skus.add(rows.getString(1));
        }
      }
    }
    try (PreparedStatement update =
        connection.prepareStatement(
            """
            UPDATE stock_hints SET folded = new.folded
            FROM unnest(?::text[], ?::text[]) AS new (sku, folded) WHERE stock_hints.sku = new.sku
            """)) {
      update.setObject(1, skus.toArray(String[]::new));
      update.setObject(2, skus.stream().map(Skus::fold).toArray(String[]::new));
      update.executeUpdate();
    }
  }
}
