package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Order.HANGZHOU;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Order;
import io.sifang.e2e.support.Reply;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** A COPY that gets no data waits for its client just as half a round trip does. */
class FrozenReplicaIT extends OnTheBreakableStack {
  @Test
  void aReplicaThatStopsInMidTripLosesItsLocksAndNobodyElseDoes() throws SQLException {
    Order order = Order.to(HANGZHOU);
    try (Connection restore = orders.holding("SET application_name = pg_restore");
        Connection replica =
            orders.holding("SET application_name = sifang; SELECT FROM board FOR UPDATE")) {
      CopyIn restoring = stall(restore);
      stall(replica);
      shop.post("/orders", order).expectProblem(503);

      Reply placed = eventually().until(() -> shop.post("/orders", order), r -> r.status() != 503);

      assertArrivesOnce(placed.text("/id"));
      assertThat(restoring.endCopy()).isZero();
    }
  }

  private static CopyIn stall(Connection connection) throws SQLException {
    return connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY parked FROM STDIN");
  }
}
