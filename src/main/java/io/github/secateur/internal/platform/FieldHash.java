package io.github.secateur.internal.platform;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Hashes an object by what it holds, for classes that have no {@code hashCode} of that kind. */
final class FieldHash {
  private static final int DIMENSIONS = 3;
  private static final int MOST_ELEMENTS = 512;
  private static final int MOST_VALUES = 4096;
  private static final int MOST_CLASSES = 256;
  private static final Map<Class<?>, Field[]> FIELDS = new ConcurrentHashMap<>();

  /** Where the parts are added up, or null if only the whole is wanted. */
  private final @Nullable Map<Integer, Integer> parts;

  /** A hash of the way from the root to the value being read, with no indexes. */
  private int path;

  /** The classes of the objects on that way. */
  private final List<Class<?>> owners = new ArrayList<>(0);

  /** A hash of the indexes and keys on that way. */
  private int place;

  /** The {@link #place} of the innermost collection that is being read. */
  private int collectionsPlace;

  // A game may hold large tables, which are not worth reading.
  private int valuesLeft = MOST_VALUES;
  private int openCollections;

  private FieldHash(@Nullable Map<Integer, Integer> parts) {
    this.parts = parts;
  }

  /** Arrays and collections use no depth, so a board of squares counts as its owner's own. */
  static int of(@Nullable Object object, int depth) {
    return new FieldHash(null).read(object, depth);
  }

  /** See {@link Platform#hashesOfParts}. */
  static Map<Integer, Integer> ofParts(Object object, int depth) {
    Map<Integer, Integer> parts = new LinkedHashMap<>();
    new FieldHash(parts).read(object, depth);
    return parts;
  }

  private int read(@Nullable Object object, int depth) {
    try {
      return ofValue(object, depth + 1, DIMENSIONS);
    } catch (IllegalAccessException | RuntimeException unreadable) {
      return 0; // Another thread may be changing a collection that games share.
    }
  }

  /** Hashes a field or an element, and adds that to the part to which it belongs. */
  private int ofPart(int step, @Nullable Object value, int depth, int dimensions)
      throws IllegalAccessException {
    if (parts == null) {
      return ofValue(value, depth, dimensions);
    }
    if (openCollections == 0) {
      valuesLeft = MOST_VALUES; // One large table must not hide the fields after it.
    }
    int outer = path;
    path = combine(outer, step);
    int hash = ofValue(value, depth, dimensions);
    if (hash != 0) { // Most of a large board is empty, and adds nothing.
      parts.merge(path, mix(hash), Integer::sum);
      // This tells on which square a piece is, even if undo changes the order of the pile there.
      parts.merge(~path, mix(combine(collectionsPlace, hash)), Integer::sum);
    }
    path = outer;
    return hash;
  }

  private int ofValue(@Nullable Object value, int depth, int dimensions)
      throws IllegalAccessException {
    valuesLeft--;
    if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    if (isKnownByText(value)) {
      return String.valueOf(value).hashCode();
    }
    if (value == null || isPlain(value)) {
      return Objects.hashCode(value);
    }
    if (value instanceof Optional<?> optional) {
      return ofValue(optional.orElse(null), depth, dimensions);
    }
    if (value instanceof Map<?, ?> map) {
      return ofElements(map.entrySet(), depth, dimensions);
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      int key = ofPart(0, entry.getKey(), depth, dimensions);
      place = combine(place, key + 1);
      return combine(combine(1, key), ofPart(1, entry.getValue(), depth, dimensions));
    }
    if (value instanceof Collection<?> elements) {
      return ofElements(elements, depth, dimensions);
    }
    if (value.getClass().isArray()) {
      return ofElements(listOf(value), depth, dimensions);
    }
    if (depth == 0 || valuesLeft <= 0) {
      return 0;
    }
    return parts == null ? ofFields(value, depth) : ofFieldsOnce(value, depth);
  }

  /** A cell's neighbours, or a piece's board, are read where they belong, and not here again. */
  private int ofFieldsOnce(Object object, int depth) throws IllegalAccessException {
    if (owners.contains(object.getClass())) {
      valuesLeft++;
      return 0;
    }
    owners.add(object.getClass());
    int hash = ofFields(object, depth);
    owners.remove(owners.size() - 1);
    return hash;
  }

  private int ofFields(Object object, int depth) throws IllegalAccessException {
    int hash = 0;
    for (Field field : fieldsOf(object.getClass())) {
      int value =
          parts == null && field.getType() == int.class
              ? field.getInt(object)
              : ofPart(field.getName().hashCode(), field.get(object), depth - 1, DIMENSIONS);
      hash = combine(hash, value);
    }
    return hash;
  }

  /** Only a list's order counts. */
  private int ofElements(Collection<?> elements, int depth, int dimensions)
      throws IllegalAccessException {
    boolean isOrdered = elements instanceof List<?>;
    int hash = elements.size();
    int outerPlace = collectionsPlace;
    collectionsPlace = place;
    openCollections++;
    Iterator<?> iterator = elements.iterator();
    for (int i = 0; iterator.hasNext() && readsElement(i, dimensions); i++) {
      place = isOrdered ? combine(collectionsPlace, i + 1) : collectionsPlace;
      int element = ofPart(1, iterator.next(), depth, dimensions - 1);
      hash = isOrdered ? combine(hash, element) : hash + mix(element + 1);
    }
    openCollections--;
    place = collectionsPlace;
    collectionsPlace = outerPlace;
    return hash;
  }

  private static List<@Nullable Object> listOf(Object array) {
    return new AbstractList<>() {
      @Override
      public @Nullable Object get(int index) {
        return Array.get(array, index);
      }

      @Override
      public int size() {
        return Array.getLength(array);
      }
    };
  }

  private boolean readsElement(int index, int dimensions) {
    return dimensions > 0 && index < MOST_ELEMENTS && valuesLeft > 0;
  }

  /** These hide their fields, and their own hash does not tell what they hold. */
  private static boolean isKnownByText(@Nullable Object value) {
    return value instanceof CharSequence
        || value instanceof AtomicInteger
        || value instanceof AtomicLong;
  }

  private static boolean isPlain(Object value) {
    return value instanceof Number
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof BitSet;
  }

  private static int combine(int hash, int value) {
    return Integer.rotateLeft((hash + value) * 0x9E3779B1, 15);
  }

  /** MurmurHash3's finalizer. Hashes that are added up need it, or 2 + 4 would look like 1 + 5. */
  private static int mix(int value) {
    int hash = (value ^ value >>> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
    return hash ^ hash >>> 16;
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
