package io.sifang.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.stack.programs.Program;
import java.util.List;

/**
 * A quorum queue without its process, as one may be that was made just before RabbitMQ died. It is
 * still declared and bound, but takes no message and has none to give.
 */
record DeadQueue(Program rabbitMq, String name) {

  static DeadQueue kill(Breakable stack, String name) {
    DeadQueue queue = new DeadQueue(stack.sifang.stack().program("rabbitmq"), name);
    assertThat(
            queue.evaluate(
                "{is_pid(whereis(Q)), ra:stop_server(quorum_queues, {Q, node()}), whereis(Q)}"))
        .isEqualTo("{true,ok,undefined}");
    return queue;
  }

  void revive() {
    assertThat(evaluate("ra:restart_server(quorum_queues, {Q, node()})")).isEqualTo("ok");
  }

  private String evaluate(String erlang) {
    String program = "Q = '%%2F_%s', %s.".formatted(name, erlang);
    return rabbitMq.runTool("rabbitmqctl", List.of("eval", program)).strip();
  }
}
