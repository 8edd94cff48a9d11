package io.sifang.chaos.faults;

import static io.sifang.chaos.faults.Fault.sleep;

import io.sifang.chaos.rig.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** A clock steps an hour away from the true time, and later back to it. */
final class ClockFaults {
  private ClockFaults() {}

  static Fault ahead(List<String> instances, Duration length) {
    return stepped(instances, "ahead", Duration.ofHours(1), length);
  }

  static Fault behind(List<String> instances, Duration length) {
    return stepped(instances, "behind", Duration.ofHours(-1), length);
  }

  private static Fault stepped(
      List<String> instances, String way, Duration offset, Duration length) {
    return new Fault(
        "the clock of " + String.join(" and ", instances) + " an hour " + way,
        Set.copyOf(instances),
        length,
        (rig, wrong) -> {
          set(rig, instances, offset);
          sleep(wrong);
          set(rig, instances, Duration.ZERO);
          return "";
        });
  }

  private static void set(Rig rig, List<String> instances, Duration offset) throws IOException {
    for (String name : instances) {
      rig.clocks().set(rig.instance(name), offset);
    }
  }
}
