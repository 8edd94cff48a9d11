package io.sifang.chaos.rig;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Runs inside a service's JVM, and shifts the time of day that {@code java.time} tells there. */
public final class ClockAgent implements ClassFileTransformer {
  private final long seconds;

  private ClockAgent(long seconds) {
    this.seconds = seconds;
  }

  /** Each call starts from the JDK's own code, so an offset of 0 puts the clock right. */
  public static void agentmain(String offsetSeconds, Instrumentation jvm)
      throws UnmodifiableClassException {
    ClockAgent agent = new ClockAgent(Long.parseLong(offsetSeconds));
    jvm.addTransformer(agent, true);
    try {
      jvm.retransformClasses(Clock.class);
    } finally {
      jvm.removeTransformer(agent);
    }
    long shift = Instant.now().getEpochSecond() - System.currentTimeMillis() / 1_000;
    if (Math.abs(shift - agent.seconds) > 60) {
      throw new IllegalStateException("The clock has not moved on this version of Java");
    }
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] code) {
    if (type != Clock.class) {
      return null;
    }
    ClassWriter shifted = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(code)
        .accept(
            new ClassVisitor(Opcodes.ASM9, shifted) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String method, String descriptor, String generics, String[] thrown) {
                MethodVisitor body =
                    super.visitMethod(access, method, descriptor, generics, thrown);
                return method.equals("currentInstant") ? addingTheOffset(body) : body;
              }
            },
            0);
    return shifted.toByteArray();
  }

  private MethodVisitor addingTheOffset(MethodVisitor body) {
    return new MethodVisitor(Opcodes.ASM9, body) {
      @Override
      public void visitInsn(int opcode) {
        if (opcode == Opcodes.ARETURN) {
          visitLdcInsn(seconds);
          visitMethodInsn(
              Opcodes.INVOKEVIRTUAL,
              "java/time/Instant",
              "plusSeconds",
              "(J)Ljava/time/Instant;",
              false);
        }
        super.visitInsn(opcode);
      }
    };
  }
}
