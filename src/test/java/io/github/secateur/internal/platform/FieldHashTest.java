package io.github.secateur.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Player;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

final class FieldHashTest {
  static final class Box {
    Object content;

    Box(Object content) {
      this.content = content;
    }
  }

  @Test
  void objectsThatHoldTheSameHashAlikeAndOthersDoNot() {
    List<IntFunction<Object>> contents =
        List.of(
            value -> "text " + value,
            value -> value == 1 ? Player.MAX : Player.MIN,
            value -> new long[][] {{0}, {0, value}},
            value -> List.of(value, 3 - value),
            value -> Set.of(new Box(value), new Box(9)),
            value -> Map.of("key", value),
            value -> Set.of(new Box(value), new Box(7 - value)),
            AtomicInteger::new,
            value -> BitSet.valueOf(new long[] {value}));
    for (IntFunction<Object> content : contents) {
      assertThat(FieldHash.of(new Box(content.apply(1)), 1))
          .isEqualTo(FieldHash.of(new Box(content.apply(1)), 1))
          .isNotEqualTo(FieldHash.of(new Box(content.apply(2)), 1));
    }
  }

  @Test
  void referencesAreFollowedOnlyToTheDepthGiven() {
    assertThat(FieldHash.of(new Box(new Box(1)), 0))
        .isEqualTo(FieldHash.of(new Box(new Box(2)), 0));
  }

  @Test
  void whatHoldsItselfManyTimesOverIsHashedAllTheSame() {
    Box box = new Box("");
    box.content = Collections.nCopies(1000, Collections.nCopies(1000, box));

    assertThat(FieldHash.of(box, 3)).isNotZero();
  }
}
