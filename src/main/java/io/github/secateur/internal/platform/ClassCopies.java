package io.github.secateur.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the copies of {@link Platform#copyOf}, as hidden classes. The first use gets the original.
 * So does every use where the runtime has no hidden classes, as on Android, or where the system
 * property {@code secateur.shareKernel} is true.
 */
final class ClassCopies {
  private final Set<Class<?>> originalsTaken = new HashSet<>();
  private final Set<Class<?>> exempt = new HashSet<>();
  private final Use root = new Use();

  /** One step in a list of classes. Weak, so that a game's class loader can go. */
  private static final class Use {
    final Map<Class<?>, Use> next = new WeakHashMap<>(2);
    boolean isDecided;
    @Nullable Function<Object[], Object> copy;

    Use and(Class<?> type) {
      return next.computeIfAbsent(type, unused -> new Use());
    }
  }

  synchronized void exempt(Class<?> type) {
    exempt.add(type);
  }

  synchronized @Nullable Function<Object[], Object> of(Class<?> original, Class<?>... uses) {
    Use use = root.and(original);
    for (Class<?> type : uses) {
      if (exempt.contains(type)) {
        return null;
      }
      use = use.and(type);
    }
    if (!use.isDecided) {
      use.isDecided = true;
      boolean shares = originalsTaken.add(original) || Boolean.getBoolean("secateur.shareKernel");
      use.copy = shares || isOptimised() ? null : define(original);
    }
    return use.copy;
  }

  /** The jar's rules for R8 and ProGuard turn this to true. */
  static boolean isOptimised() {
    return false;
  }

  private static @Nullable Function<Object[], Object> define(Class<?> original) {
    try (InputStream file = original.getResourceAsStream(original.getSimpleName() + ".class")) {
      if (file == null) {
        return null;
      }
      // By reflection, since Android has no such methods to link against.
      Class<?> lookups = MethodHandles.Lookup.class;
      Object bytes = InputStream.class.getMethod("readAllBytes").invoke(file);
      Object noOptions = Array.newInstance(Class.forName(lookups.getName() + "$ClassOption"), 0);
      Object inItsPackage =
          MethodHandles.class
              .getMethod("privateLookupIn", Class.class, lookups)
              .invoke(null, original, MethodHandles.lookup());
      Object copy =
          lookups
              .getMethod("defineHiddenClass", byte[].class, boolean.class, noOptions.getClass())
              .invoke(inItsPackage, bytes, true, noOptions);
      Constructor<?> constructor =
          ((MethodHandles.Lookup) copy).lookupClass().getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return arguments -> call(constructor, arguments);
    } catch (IOException | ReflectiveOperationException | SecurityException unavailable) {
      return null;
    }
  }

  private static Object call(Constructor<?> constructor, Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw Platform.<RuntimeException>rethrow(Objects.requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot use " + constructor, e);
    }
  }
}
