package io.github.secateur.internal.platform;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Hashes an object by what it holds, for classes that have no {@code hashCode} of that kind. */
final class FieldHash {
  private static final int MOST_ELEMENTS = 512;
  private static final int MOST_VALUES = 4096;
  private static final int MOST_CLASSES = 256;
  private static final Map<Class<?>, Field[]> FIELDS = new ConcurrentHashMap<>();

  // A game may hold large tables, which are not worth reading.
  private int valuesLeft = MOST_VALUES;

  private FieldHash() {}

  /** Arrays and collections use no depth, so a board of squares counts as its owner's own. */
  static int of(@Nullable Object object, int depth) {
    try {
      return new FieldHash().ofValue(object, depth + 1, 2);
    } catch (IllegalAccessException | RuntimeException unreadable) {
      return 0; // Another thread may be changing a collection that games share.
    }
  }

  static int[] ofEachField(Object object, int deepest) {
    Field[] fields = fieldsOf(object.getClass());
    int[] hashes = new int[fields.length * deepest];
    try {
      for (int i = 0; i < hashes.length; i++) {
        hashes[i] = of(fields[i % fields.length].get(object), i / fields.length);
      }
    } catch (IllegalAccessException e) {
      throw new AssertionError("The fields were opened", e);
    }
    return hashes;
  }

  private int ofValue(@Nullable Object value, int depth, int dimensions)
      throws IllegalAccessException {
    valuesLeft--;
    if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    if (value == null || isPlain(value)) {
      return Objects.hashCode(value);
    }
    if (value instanceof Map<?, ?> map) {
      return ofElements(map.entrySet(), depth, dimensions);
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return combine(
          combine(1, ofValue(entry.getKey(), depth, dimensions)),
          ofValue(entry.getValue(), depth, dimensions));
    }
    if (value instanceof Collection<?> elements) {
      return ofElements(elements, depth, dimensions);
    }
    if (value.getClass().isArray()) {
      return ofArray(value, depth, dimensions);
    }
    return depth > 0 && valuesLeft > 0 ? ofFields(value, depth) : 0;
  }

  private int ofFields(Object object, int depth) throws IllegalAccessException {
    int hash = 0;
    for (Field field : fieldsOf(object.getClass())) {
      boolean isInt = field.getType() == int.class;
      hash = combine(hash, isInt ? field.getInt(object) : ofValue(field.get(object), depth - 1, 2));
    }
    return hash;
  }

  private int ofArray(Object array, int depth, int dimensions) throws IllegalAccessException {
    int length = Array.getLength(array);
    int hash = length;
    for (int i = 0; i < length && readsElement(i, dimensions); i++) {
      hash = combine(hash, ofValue(Array.get(array, i), depth, dimensions - 1));
    }
    return hash;
  }

  /** Only a list's order counts. */
  private int ofElements(Collection<?> elements, int depth, int dimensions)
      throws IllegalAccessException {
    int hash = elements.size();
    Iterator<?> iterator = elements.iterator();
    for (int i = 0; iterator.hasNext() && readsElement(i, dimensions); i++) {
      int element = ofValue(iterator.next(), depth, dimensions - 1);
      hash = elements instanceof List<?> ? combine(hash, element) : hash + combine(1, element);
    }
    return hash;
  }

  private boolean readsElement(int index, int dimensions) {
    return dimensions > 0 && index < MOST_ELEMENTS && valuesLeft > 0;
  }

  private static boolean isPlain(Object value) {
    return value instanceof Number
        || value instanceof String
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof BitSet;
  }

  private static int combine(int hash, int value) {
    return Integer.rotateLeft((hash + value) * 0x9E3779B1, 15);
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
