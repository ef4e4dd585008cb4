package io.github.secateur.check;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The cards in a part that a {@link Sight} names: a collection, a map or an array. */
record Pile(List<?> cards, boolean hasOrder, boolean isLoneCard) {
  /** What is not a pile counts as a lone card. */
  static Pile of(@Nullable Object part) {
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
      return new Pile(Collections.singletonList(part), true, true);
    }
    return new Pile(cards, !(part instanceof Set || part instanceof Map), false);
  }

  /** Whether parts or cards are the same. A hash code may be all that tells two cards apart. */
  static boolean same(@Nullable Object one, @Nullable Object other) {
    return Objects.deepEquals(one, other) || Text.exact(one).equals(Text.exact(other));
  }

  /** What it holds, whatever the order. */
  List<String> contents() {
    return cards.stream().map(Text::exact).sorted().collect(Collectors.toList());
  }

  /** One for each card that both hold, and one more if it lies in the same place in both. */
  int likeness(@Nullable Object part) {
    Pile other = of(part);
    Set<?> held = new HashSet<>(other.cards);
    int likeness = 0;
    for (int i = 0; i < cards.size(); i++) {
      likeness += held.contains(cards.get(i)) ? 1 : 0;
      boolean hasPlace = hasOrder && i < other.cards.size();
      likeness += hasPlace && same(cards.get(i), other.cards.get(i)) ? 1 : 0;
    }
    return likeness;
  }

  /** The first and the last card, if there are several and they have an order. */
  List<?> ends() {
    return hasOrder && cards.size() > 1
        ? Arrays.asList(cards.get(0), cards.get(cards.size() - 1))
        : List.of();
  }
}
