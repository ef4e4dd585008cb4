package io.github.secateur.internal.platform;

import io.github.secateur.Position;
import io.github.secateur.StateWithMoves;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Java virtual machine, or Android's. */
public final class JvmPlatform extends Platform {
  private static final long STACK_BYTES = 16 << 20;

  private final ClassCopies copies = new ClassCopies();

  public JvmPlatform() {}

  @Override
  public long heapBytes() {
    return Runtime.getRuntime().maxMemory();
  }

  @Override
  public Thread newThread(String name, Runnable work) {
    return new Thread(null, work, name, STACK_BYTES);
  }

  @Override
  public @Nullable Function<Object[], Object> copyOf(Class<?> original, Class<?>... uses) {
    return copies.of(original, uses);
  }

  @Override
  public void copyNothingFor(Class<?> game) {
    copies.exempt(game);
  }

  @Override
  public int fieldHash(Object object, int depth) {
    return FieldHash.of(object, depth);
  }

  @Override
  public Map<Integer, Integer> hashesOfParts(Object object, int depth) {
    return FieldHash.ofParts(object, depth);
  }

  @Override
  public @Nullable String strayOverload(Object game, String name, Object move) {
    boolean usesDefault = false;
    for (Method method : game.getClass().getMethods()) {
      usesDefault |= method.getName().equals(name) && isOurs(method);
    }
    for (Class<?> type = game.getClass();
        usesDefault && type != null;
        type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(name) && couldBeMeantFor(method, move)) {
          return name + "(" + method.getParameterTypes()[0].getSimpleName() + ")";
        }
      }
    }
    return null;
  }

  private static boolean isOurs(Method method) {
    return method.getDeclaringClass() == Position.class
        || method.getDeclaringClass() == StateWithMoves.class;
  }

  private static boolean couldBeMeantFor(Method method, Object move) {
    boolean isHelper = (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0;
    if (isHelper || method.getParameterCount() != 1) {
      return false;
    }
    Class<?> parameter = method.getParameterTypes()[0];
    boolean isBoxed =
        move instanceof Number || move instanceof Character || move instanceof Boolean;
    return parameter.isInstance(move) || (parameter.isPrimitive() && isBoxed);
  }
}
