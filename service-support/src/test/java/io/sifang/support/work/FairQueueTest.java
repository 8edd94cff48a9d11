package io.sifang.support.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FairQueueTest {
  private final FairQueue<String> queue = new FairQueue<>();

  @BeforeEach
  void fill() {
    Stream.of("a1", "a2", "a3", "b1", "c1", "c2")
        .forEach(item -> queue.add(item.substring(0, 1), item));
  }

  @Test
  void callersTakeTurnsAndEachKeepsItsOwnSequence() {
    assertThat(drain(caller -> true)).containsExactly("a1", "b1", "c1", "a2", "c2", "a3");
  }

  @Test
  void aCallerWhoMayNotGoHoldsUpNobody() {
    assertThat(drain(caller -> !caller.equals("a"))).containsExactly("b1", "c1", "c2");
  }

  @Test
  void anItemCanLeaveOnce() {
    assertThat(List.of(queue.remove("b", "b1"), queue.remove("b", "b1")))
        .containsExactly(true, false);
    assertThat(drain(caller -> true)).hasSize(5).doesNotContain("b1");
  }

  private List<String> drain(Predicate<String> mayGo) {
    return Stream.generate(() -> queue.poll(mayGo)).takeWhile(Objects::nonNull).toList();
  }
}
