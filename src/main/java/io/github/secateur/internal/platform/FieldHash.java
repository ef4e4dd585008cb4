package io.github.secateur.internal.platform;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hashes an object by what it holds, for classes that have no {@code hashCode} of that kind. */
final class FieldHash {
  private static final int MOST_ELEMENTS = 512;
  private static final int MOST_CLASSES = 256;
  private static final Map<Class<?>, Field[]> FIELDS = new ConcurrentHashMap<>();

  private FieldHash() {}

  /** Arrays and lists use no depth, so a board of squares counts as its owner's own. */
  static int of(Object object, int depth) {
    int hash = 0;
    try {
      for (Field field : fieldsOf(object.getClass())) {
        int value =
            field.getType() == int.class
                ? field.getInt(object)
                : ofValue(field.get(object), depth, 2);
        hash = combine(hash, value);
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("A field that was opened cannot be read", e);
    }
    return hash;
  }

  private static int ofValue(@Nullable Object value, int depth, int dimensions) {
    if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    if (value == null || isPlain(value)) {
      return Objects.hashCode(value);
    }
    if (!(value instanceof List<?>) && !value.getClass().isArray()) {
      return depth > 0 ? of(value, depth - 1) : 0;
    }
    int hash = value instanceof List<?> list ? list.size() : Array.getLength(value);
    for (int i = 0, size = Math.min(hash, MOST_ELEMENTS); dimensions > 0 && i < size; i++) {
      Object element = value instanceof List<?> list ? list.get(i) : Array.get(value, i);
      hash = combine(hash, ofValue(element, depth, dimensions - 1));
    }
    return hash;
  }

  private static boolean isPlain(Object value) {
    return value instanceof Number
        || value instanceof String
        || value instanceof Character
        || value instanceof Boolean;
  }

  private static int combine(int hash, int value) {
    return (hash + value) * 0x9E3779B1;
  }

  private static Field[] fieldsOf(Class<?> type) {
    Field[] known = FIELDS.get(type);
    if (known == null) {
      if (FIELDS.size() >= MOST_CLASSES) {
        FIELDS.clear(); // So that the classes of games long gone can be unloaded.
      }
      known = open(type);
      FIELDS.put(type, known);
    }
    return known;
  }

  private static Field[] open(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    try {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
            field.setAccessible(true);
            fields.add(field);
          }
        }
      }
    } catch (RuntimeException closedModule) {
      // The fields opened so far will do: the hash is only ever a guide.
    }
    return fields.toArray(new Field[0]);
  }
}
