package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ObjectCursorTest {
  /** Has no {@code hashCode}. */
  static final class Box {
    final Object content;

    Box(Object content) {
      this.content = content;
    }
  }

  private record Choice(List<Object> moves) implements Node<Choice, Object> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public Choice play(Object move) {
      return this;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aMoveIsKnownInAnotherPositionByItsHashCodeOrItsFieldsWhereverItIsListed(int boxes) {
    List<Integer> there = identities(boxes, 0x0F0301, 1 << 18, 1 << 9, 1, 7);
    Collections.reverse(there);

    assertThat(identities(boxes, 7, 1, 1 << 9, 1 << 18, 0x0F0301))
        .doesNotHaveDuplicates()
        .isEqualTo(there);
  }

  @Test
  void movesWithOneHashCodeNeverShareAPathNotEvenBetweenCopies() {
    Cursor<Choice, Object> cursor = GameKind.NODE.cursor(new Choice(List.of("Aa", "BB", "C")));
    List<Long> twins = new ArrayList<>();
    Set<Long> single = new HashSet<>();
    for (Cursor<Choice, Object> own : List.of(cursor, cursor.copy(), cursor.copy().copy())) {
      MoveList moves = MoveList.of(own);
      twins.addAll(List.of(own.pathCode(0, moves.get(0)), own.pathCode(0, moves.get(1))));
      single.add(own.pathCode(0, moves.get(2)));
    }

    assertThat(twins).doesNotHaveDuplicates();
    assertThat(single).hasSize(1);
  }

  private static List<Integer> identities(int boxes, Object... values) {
    for (int layer = 0; layer < boxes; layer++) {
      Arrays.setAll(values, i -> new Box(values[i]));
    }
    Cursor<Choice, Object> cursor = GameKind.NODE.cursor(new Choice(List.of(values)));
    return MoveList.of(cursor).toList().stream()
        .map(move -> move & cursor.identityMask())
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
