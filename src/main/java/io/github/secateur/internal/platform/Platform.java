package io.github.secateur.internal.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the library can do without, but gains from. This class is the bare runtime, as in a browser.
 * {@code JvmPlatform} is loaded by name, so that a compiler such as TeaVM never meets its code.
 */
public class Platform {
  public static final Platform CURRENT = load();

  private static final long ASSUMED_HEAP_BYTES = 256 << 20;

  Platform() {}

  private static Platform load() {
    try {
      String name = Platform.class.getName().replace(".Platform", ".JvmPlatform");
      return Class.forName(name).asSubclass(Platform.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException | ClassCastException absent) {
      return new Platform();
    }
  }

  public long heapBytes() {
    return ASSUMED_HEAP_BYTES;
  }

  /** A thread whose stack has room for the longest line. */
  public Thread newThread(String name, Runnable work) {
    return new Thread(work, name);
  }

  /**
   * Gives each game its own copy of a hot class. The JIT compiler inlines a call only while the
   * code has seen one or two classes there, so a class shared by several games is slow for all.
   *
   * @param uses what the copy is for: the game's class, the evaluator's, and so on
   * @return what calls the copy's constructor, or null if the caller is to use the original
   */
  public @Nullable Function<Object[], Object> copyOf(Class<?> original, Class<?>... uses) {
    return null;
  }

  /** Says that a game is too brief to need a {@link #copyOf copy}, or to use up the original. */
  public void copyNothingFor(Class<?> game) {}

  /** A hash of what the fields of {@code object} hold, following references to {@code depth}. */
  public int fieldHash(Object object, int depth) {
    return 0;
  }

  /**
   * A hash of each part of {@code object}, under a number that is the same in like objects. A part
   * is a field, or the same field of all the elements of a collection, in any order.
   */
  public Map<Integer, Integer> hashesOfParts(Object object, int depth) {
    return new HashMap<>();
  }

  /**
   * The signature of a method of {@code game} that has this name and could take {@code move}, but
   * overrides nothing. Null if there is none.
   */
  public @Nullable String strayOverload(Object game, String name, Object move) {
    return null;
  }

  /** Throws {@code failure} as it is, even a checked one from Kotlin code. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
    throw (T) failure;
  }
}
