package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

final class ExplorerTest {
  private final List<Trail> seen = new ArrayList<>();

  @Test
  void itTriesTheOpeningsInFullAndThenWholeGames() {
    explore(2000, seen::add);

    // The start, and the 3 and 9 positions after one and two plies.
    assertThat(seen.subList(0, 13))
        .allMatch(trail -> trail.length() <= 2)
        .map(Trail::places)
        .doesNotHaveDuplicates();
    assertThat(seen).anyMatch(Trail::isOver);
  }

  @Test
  void aGameThatNeverEndsIsGivenUp() {
    Heap endless = new Heap();
    endless.stones = 10_000;

    new Explorer(exam(GameCursor.of(endless)), seen::add).run(100);

    assertThat(seen.get(seen.size() - 1).length()).isEqualTo(Trail.LONGEST);
  }

  @Test
  void someGamesPutOffTheirEndSoAsToReachTheEndgame() {
    GameTree ladder = GameTree.leaf(0);
    for (int rung = 0; rung < 30; rung++) {
      ladder = GameTree.of(GameTree.leaf(0), ladder);
    }
    List<Integer> lengths = new ArrayList<>();

    new Explorer(exam(GameCursor.of(ladder)), trail -> lengths.add(trail.length())).run(300);

    assertThat(lengths).contains(30);
  }

  @Test
  void movesThatAFaultDoesNotNeedAreLeftOutOfTheReport() {
    assertThatThrownBy(
            () -> explore(3000, failWhere(moves -> Collections.frequency(moves, 2) == 9)))
        .hasMessageContaining("after the moves 2 2 2 2 2 2 2 2 2\n");
  }

  @Test
  void soAreMovesThatCanOnlyGoInPairs() {
    Predicate<List<Integer>> fault =
        moves -> Collections.frequency(moves, 2) >= 10 && moves.size() % 2 == 0;

    assertThatThrownBy(() -> explore(3000, failWhere(fault)))
        .hasMessageContaining("after the moves 2 2 2 2 2 2 2 2 2 2\n");
  }

  @Test
  void aFaultOfAnotherKindOnTheWayDoesNotChangeTheReport() {
    AtomicInteger faults = new AtomicInteger();
    Consumer<Trail> inspection =
        trail -> {
          if (trail.length() == 12 - faults.get()) {
            throw faults.getAndSet(1) == 0 ? new Fault("First", "a") : new Fault("Second", "b");
          }
        };

    assertThatThrownBy(() -> explore(500, inspection))
        .hasMessageMatching("First\nWhere: after the moves( \\d){12}\na");
  }

  @Test
  void noGameIsBegunOnceTheEffortIsSpent() {
    explore(4, seen::add);
    assertThat(seen).hasSize(1);
  }

  @Test
  void aFaultThatSpoiledTheStartIsReportedAsItWasFound() {
    Exam exam = exam(GameCursor.of(new Heap()));
    Consumer<Trail> inspection =
        trail -> {
          if (trail.length() == 12 || !seen.isEmpty()) {
            seen.add(trail);
            Trail.play(exam.start.game(), 0);
            throw new Fault("Spoiled", "Mend it.");
          }
        };
    assertThatThrownBy(() -> new Explorer(exam, inspection).run(500))
        .hasMessageContaining("Spoiled");
    assertThat(seen).hasSize(1);
  }

  private static Consumer<Trail> failWhere(Predicate<List<Integer>> fault) {
    return trail -> {
      if (fault.test(trail.places().stream().map(place -> place + 1).toList())) {
        throw new Fault("Odd", "Mend it.");
      }
    };
  }

  private static void explore(int effort, Consumer<Trail> inspection) {
    new Explorer(exam(GameCursor.of(new Heap())), inspection).run(effort);
  }

  private static Exam exam(GameCursor<?, ?> root) {
    return new Exam(root, null, 0);
  }
}
