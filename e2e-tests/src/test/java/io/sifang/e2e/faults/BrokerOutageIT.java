package io.sifang.e2e.faults;

import static io.sifang.e2e.support.Eventually.eventually;

import io.sifang.stack.network.Link.Break;
import io.sifang.stack.programs.Program;
import io.sifang.stack.programs.Signal;
import org.junit.jupiter.api.Test;

class BrokerOutageIT extends OnTheBreakableStack {
  @Test
  void withoutTheBrokerTheOrderServiceStaysReadyAndTakesOrders() throws Exception {
    Program rabbitMq = stack.sifang.stack().program("rabbitmq");
    long faultsSoFar = orders.logLinesWith(EVENT_QUEUE + " is waiting out");
    rabbitMq.signal(Signal.KILL);
    eventually().until(rabbitMq::hasDied);
    eventually().until(() -> orders.logLinesWith(EVENT_QUEUE + " is waiting out") > faultsSoFar);

    east.awaitReadiness(503);
    east.api().get("/q/health/live").expect(200);
    orders.api().get("/q/health/ready").expect(200);
    String id = place();
    rabbitMq.start();

    assertArrivesOnce(id);
    east.awaitReadiness(200);
  }

  /** RabbitMQ mostly brings such a queue back without a leader. */
  @Test
  void aQueueThatWasMadeJustBeforeTheBrokerDiedWorksAgain() throws Exception {
    Program rabbitMq = stack.sifang.stack().program("rabbitmq");
    try (Break deaf = cutOff(east, EAST_QUEUE)) {
      broker.queueDelete(EAST_QUEUE);
      broker.queueDeclare(EAST_QUEUE, true, false, false, QUORUM);
      rabbitMq.signal(Signal.KILL);
      eventually().until(rabbitMq::hasDied);
    }
    rabbitMq.start();

    assertArrivesOnce(place());
  }

  @Test
  void anOrderServiceThatTheBrokerDoesNotLetListenIsNotReady() throws Exception {
    try (Break deaf = cutOff(orders, EVENT_QUEUE);
        Break declaresNothing = cutOff(east, EAST_QUEUE)) {
      broker.queueDelete(EVENT_QUEUE);
      broker.queueDeclare(EVENT_QUEUE, true, false, false, null);
    }
    try {
      orders.awaitReadiness(503);
      orders.api().get("/q/health/live").expect(200);
    } finally {
      broker.queueDelete(EVENT_QUEUE);
    }

    orders.awaitReadiness(200);
    assertArrivesOnce(place());
  }
}
