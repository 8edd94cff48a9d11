package io.sifang.chaos.rig;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import io.sifang.stack.data.DataDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.objectweb.asm.ClassReader;

/** Sets the clock of one running service, and leaves the machine's own alone. */
public final class Clocks {
  private final DataDirectory data;

  Clocks(DataDirectory data) {
    this.data = data;
  }

  /** The offset is from the true time. */
  public void set(Instance instance, Duration offset) throws IOException {
    String pid = Files.readString(data.pidFileOf(instance.name())).strip();
    try {
      VirtualMachine jvm = VirtualMachine.attach(pid);
      try {
        jvm.loadAgent(agentJar().toString(), String.valueOf(offset.toSeconds()));
      } finally {
        jvm.detach();
      }
    } catch (AttachNotSupportedException | AgentLoadException | AgentInitializationException e) {
      throw new IOException("Cannot set the clock of " + instance.name() + ": " + e, e);
    }
  }

  private synchronized Path agentJar() throws IOException {
    Path jar = data.root().resolve("clock-agent.jar");
    if (!Files.exists(jar)) {
      try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest())) {
        for (Class<?> type : ClockAgent.class.getNestMembers()) {
          String entry = type.getName().replace('.', '/') + ".class";
          out.putNextEntry(new JarEntry(entry));
          try (InputStream code = type.getResourceAsStream("/" + entry)) {
            code.transferTo(out);
          }
        }
      }
    }
    return jar;
  }

  private static Manifest manifest() {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(
        Attributes.Name.CLASS_PATH,
        ClassReader.class.getProtectionDomain().getCodeSource().getLocation().toString());
    attributes.putValue("Agent-Class", ClockAgent.class.getName());
    attributes.putValue("Can-Retransform-Classes", "true");
    return manifest;
  }
}
