package io.sifang.stack.programs;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.InspectContainerResponse.ContainerState;
import com.github.dockerjava.api.exception.ConflictException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.Frame;
import io.sifang.stack.StackException;
import io.sifang.stack.data.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.testcontainers.containers.Container;
import org.testcontainers.containers.GenericContainer;

/** Runs a program in one container, which keeps its files from one run to the next. */
final class ContainerRunner implements Runner {
  private final GenericContainer<?> container;
  private final DockerClient engine;
  private final String name;
  private final Path log;
  private final Path pidFile;

  ContainerRunner(GenericContainer<?> container, String name, Path log, Path pidFile) {
    this.container = container.withCreateContainerCmdModifier(create -> create.withName(name));
    this.engine = container.getDockerClient();
    this.name = name;
    this.log = log;
    this.pidFile = pidFile;
  }

  @Override
  public void launch() {
    try {
      if (state().isPresent() && container.getContainerId() != null) {
        engine.startContainerCmd(name).exec();
      } else {
        // One that a killed launcher left behind would still be writing to the same data.
        discard();
        container.start();
      }
    } catch (RuntimeException e) {
      throw new StackException("Cannot start the container " + name, e);
    }
    state().ifPresent(this::follow);
  }

  @Override
  public boolean isAlive() {
    return state().map(ContainerState::getRunning).orElse(false);
  }

  @Override
  public void signal(Signal signal) {
    try {
      engine.killContainerCmd(name).withSignal(signal.name()).exec();
    } catch (ConflictException | NotFoundException ended) {
      // As with a process, there is nothing left to signal.
    }
  }

  @Override
  public String runTool(String tool, List<String> arguments) {
    String[] words = Stream.concat(Stream.of(tool), arguments.stream()).toArray(String[]::new);
    try {
      Container.ExecResult result = container.execInContainer(words);
      if (result.getExitCode() != 0) {
        throw new StackException(tool + " failed:\n" + result.getStdout() + result.getStderr());
      }
      return result.getStdout();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StackException(tool + " was interrupted", e);
    }
  }

  @Override
  public void discard() {
    container.stop();
    if (state().isPresent()) {
      engine.removeContainerCmd(name).withForce(true).withRemoveVolumes(true).exec();
    }
  }

  private Optional<ContainerState> state() {
    try {
      return Optional.of(engine.inspectContainerCmd(name).exec().getState());
    } catch (NotFoundException absent) {
      return Optional.empty();
    }
  }

  private void follow(ContainerState state) {
    if (isVisibleHere(state.getPidLong())) {
      PrivateFiles.write(pidFile, state.getPidLong() + "\n");
    }
    engine
        .logContainerCmd(name)
        .withStdOut(true)
        .withStdErr(true)
        .withFollowStream(true)
        .withSince((int) Instant.parse(state.getStartedAt()).getEpochSecond())
        .exec(new LogWriter());
  }

  /** An engine in a virtual machine reports ids that name other processes here. */
  private boolean isVisibleHere(long pid) {
    try {
      return Files.readString(Path.of("/proc/" + pid + "/cgroup"))
          .contains(container.getContainerId());
    } catch (IOException noSuchProcess) {
      return false;
    }
  }

  private final class LogWriter extends ResultCallback.Adapter<Frame> {
    @Override
    public void onNext(Frame frame) {
      try {
        Files.write(log, frame.getPayload(), CREATE, APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
