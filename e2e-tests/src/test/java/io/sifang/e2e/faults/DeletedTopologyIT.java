package io.sifang.e2e.faults;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeletedTopologyIT extends OnTheBreakableStack {
  @ParameterizedTest
  @ValueSource(strings = {EAST_QUEUE, EVENT_QUEUE})
  void aDeletedQueueComesBackAndIsHeard(String queue) throws Exception {
    broker.queueDelete(queue);

    assertArrivesOnce(place());
  }

  /** RabbitMQ 3 then keeps the old consumer, tells it nothing, and delivers nothing to it. */
  @Test
  void aQueueThatIsDeletedAndAtOnceDeclaredAgainIsHeard() throws Exception {

    broker.queueDelete(EAST_QUEUE);
    broker.queueDeclare(EAST_QUEUE, true, false, false, QUORUM);

    assertArrivesOnce(place());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sifang.orders", "sifang.events"})
  void aDeletedExchangeComesBack(String exchange) throws Exception {
    broker.exchangeDelete(exchange);

    assertArrivesOnce(place());
  }

  @Test
  void aRequestThatFindsNoBindingIsSentOnWithoutHelp() throws Exception {
    broker.queueUnbind(EAST_QUEUE, "sifang.orders", "east");

    assertArrivesOnce(place());
  }

  @Test
  void anEventThatFindsNoBindingIsMadeUpFor() throws Exception {
    broker.queueUnbind(EVENT_QUEUE, "sifang.events", "#");

    assertArrivesOnce(place());
  }
}
