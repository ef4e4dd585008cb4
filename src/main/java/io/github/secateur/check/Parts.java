package io.github.secateur.check;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the parts that a {@link Sight} names. A pile is a collection, an array or a map. */
final class Parts {
  private Parts() {}

  /** Whether they are equal or print alike. Objects with no text of their own must be equal. */
  static boolean same(@Nullable Object one, @Nullable Object other) {
    return Objects.deepEquals(one, other) || fullText(one).equals(fullText(other));
  }

  static boolean isPile(@Nullable Object part) {
    return part instanceof Collection
        || part instanceof Map
        || (part != null && part.getClass().isArray());
  }

  /** Whether two piles hold the same cards, in any order. */
  static boolean holdTheSame(@Nullable Object one, @Nullable Object other) {
    return sortedTexts(one).equals(sortedTexts(other));
  }

  /** One for each card that both hold, and one more if it lies in the same place in both. */
  static int likeness(@Nullable Object one, @Nullable Object other) {
    List<?> ours = cardsOf(one);
    List<?> theirs = cardsOf(other);
    Set<?> held = new HashSet<>(theirs);
    int likeness = 0;
    for (int i = 0; i < ours.size(); i++) {
      likeness += held.contains(ours.get(i)) ? 1 : 0;
      likeness += hasOrder(one) && i < theirs.size() && same(ours.get(i), theirs.get(i)) ? 1 : 0;
    }
    return likeness;
  }

  /** The first and the last card, if this is a pile of several that has an order. */
  static List<?> endsOf(@Nullable Object part) {
    List<?> cards = cardsOf(part);
    return hasOrder(part) && cards.size() > 1
        ? Arrays.asList(cards.get(0), cards.get(cards.size() - 1))
        : List.of();
  }

  private static boolean hasOrder(@Nullable Object part) {
    return !(part instanceof Set || part instanceof Map);
  }

  /** What is not a pile counts as one card. */
  private static List<?> cardsOf(@Nullable Object part) {
    List<@Nullable Object> cards = new ArrayList<>();
    if (part instanceof Collection<?> collection) {
      cards.addAll(collection);
    } else if (part instanceof Map<?, ?> map) {
      cards.addAll(map.entrySet());
    } else if (part != null && part.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(part); i++) {
        cards.add(Array.get(part, i));
      }
    } else {
      cards.add(part);
    }
    return cards;
  }

  private static List<String> sortedTexts(@Nullable Object pile) {
    return Arrays.asList(
        cardsOf(pile).stream().map(Parts::fullText).sorted().toArray(String[]::new));
  }

  /** Unlike {@link Look#text}, it keeps the hash code, which may be all that tells cards apart. */
  private static String fullText(@Nullable Object part) {
    return Arrays.deepToString(new Object[] {part});
  }
}
