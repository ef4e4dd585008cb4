package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two positions under one key: what may differ between them, and what may not. */
final class KeyCheckTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[1, 2], [2, 1]]",
        "[chance[1: 1, 3: 2], chance[4: 2, 2: 1, 2: 2]]",
        "[min[1], max[2]]"
      })
  void theOrderOfMovesTheScaleOfWeightsAndTheMoverMayDiffer(String tree) {
    assertThatNoException().isThrownBy(() -> inspect(GameTree.parse(tree), null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[chance[1: 1, 3: 2], chance[1: 1, 2: 2]] | , but their odds differ",
        "[[1, 2], [1]] | , but only one has a move that leads to the outcome \"2",
        "[[1], [1, [2]]] | , but only one has a move that leads to MAX's turn",
        "[[[1]], [[2]]] | the keys are still equal, but only one has a move",
      })
  void theirFuturesMayNot(String tree, String words) {
    assertThatThrownBy(() -> inspect(GameTree.parse(tree), null))
        .hasMessageContaining(words)
        .hasMessageNotContaining("evaluation");
  }

  @Test
  void norMayTheirEvaluations() {
    GameTree one = GameTree.of(1).withValue(3);
    GameTree other = GameTree.of(1).withValue(4);
    Evaluator<Blind> evaluator = node -> node.tree().hasValue() ? node.tree().value() : 0;

    assertThatThrownBy(() -> inspect(GameTree.of(one, other), evaluator))
        .hasMessageContaining("they evaluate to 4.0 and 3.0");
    assertThatThrownBy(() -> inspect(GameTree.of(GameTree.of(one), GameTree.of(other)), evaluator))
        .hasMessageContaining("MAX's turn with the evaluation 4.0");
  }

  @Test
  void norWhatIsSearchedPastTheHorizon() {
    GameTree quiet = GameTree.of(GameTree.leaf(1).named("quiet"));
    GameTree noisy = GameTree.of(GameTree.leaf(1).named("noisy"));

    assertThatThrownBy(() -> inspect(GameTree.of(quiet, noisy), null))
        .hasMessageContaining("past the horizon");
  }

  @Test
  void oddsThatDifferOnlyByRoundingAreTheSame() {
    GameTree tree =
        GameTree.parse("[chance[0.1: 1, 0.2: 1, 0.3: 1, 0.4: 2], chance[0.4: 2, 0.6: 1]]");

    assertThatNoException().isThrownBy(() -> inspect(tree, null));
  }

  @Test
  void aClashIsReportedAgainstTheShortestWayToTheKey() {
    GameTree tree = GameTree.parse("[far: [x: min[1]], near: [1], other: [2]]");
    Exam exam = new Exam(GameCursor.of(new Blind(tree, 0)), null, 0);
    KeyCheck check = new KeyCheck(exam);
    check.inspect(new Trail(GameCursor.of(new Blind(tree, -1)), null, 0, 0).then(0).then(0));
    check.inspect(exam.start.then(1));

    assertThatThrownBy(() -> check.inspect(exam.start.then(2)))
        .hasMessageContaining("the position after the moves near,");
  }

  @Test
  void aKeyThatOmitsWhereTheNextMoveMustGoIsFoundByReorderingMoves() {
    assertThatThrownBy(() -> new GameCheck().verify(new Sent("", false)))
        .hasMessageContainingAll("is shared with the position", "whatever the last move decided");
    assertThat(new GameCheck().effort(3_000).verify(new Sent("", true))).isEmpty();
  }

  @Test
  void ofEquallyShortWaysToAKeyTheFirstIsReported() {
    assertThatThrownBy(() -> inspect(GameTree.parse("[a: [1], b: [1], c: [2]]"), null))
        .hasMessageContaining("the position after the moves a,");
  }

  @Test
  void playingOnAvoidsMovesThatEndTheGameSoAsToFindALateDifference() {
    String ladder = "[0, ".repeat(5) + "[%d]" + "]".repeat(5);
    GameTree tree = GameTree.parse("[" + ladder.formatted(1) + ", " + ladder.formatted(2) + "]");
    // Blind play would get that far once in 32 tries.
    assertThat(
            IntStream.range(0, 40)
                .mapToObj(seed -> catchThrowable(() -> inspect(tree, null, seed))))
        .filteredOn(Fault.class::isInstance)
        .hasSizeGreaterThan(10);
  }

  @Test
  void moreMovesThatLeadToOtherKeysAreADifference() {
    Heap game =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            IntStream.rangeClosed(1, stones == 58 ? 2 : 3).forEach(moves::add);
          }

          @Override
          public long key() {
            return played == 1 ? 99 : stones;
          }
        };
    Exam exam = new Exam(GameCursor.of(game), null, 0);
    KeyCheck check = new KeyCheck(exam);
    check.inspect(exam.start.then(0));
    assertThatThrownBy(() -> check.inspect(exam.start.then(1)))
        .hasMessageEndingWith("but they have 2 and 3 moves, which lead to different keys");
  }

  /**
   * Nine boards of nine cells. A move fills a cell and sends the next player to the board of that
   * number. Each is a character of {@code played}.
   */
  private record Sent(String played, boolean keysBoard) implements Node<Sent, Integer> {
    @Override
    public Player player() {
      return played.length() % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return played.length() == 30 || moves().isEmpty() ? Outcome.draw() : Outcome.undecided();
    }

    private int board() {
      return played.isEmpty() ? -1 : played.charAt(played.length() - 1) % 9;
    }

    @Override
    public List<Integer> moves() {
      return IntStream.range(0, 81)
          .filter(cell -> (board() < 0 || cell / 9 == board()) && played.indexOf(cell) < 0)
          .boxed()
          .toList();
    }

    @Override
    public Sent play(Integer cell) {
      return new Sent(played + (char) cell.intValue(), keysBoard);
    }

    @Override
    public long key() {
      long key = keysBoard ? board() : 0;
      for (int ply = 0; ply < played.length(); ply++) {
        key += new SplittableRandom(2L * played.charAt(ply) + ply % 2).nextLong();
      }
      return key;
    }
  }

  private static void inspect(GameTree tree, Evaluator<Blind> evaluator) {
    inspect(tree, evaluator, 0);
  }

  private static void inspect(GameTree tree, Evaluator<Blind> evaluator, long seed) {
    Evaluator<Object> ofAny = evaluator == null ? null : node -> evaluator.evaluate((Blind) node);
    Exam exam = new Exam(GameCursor.of(new Blind(tree, 0)), ofAny, seed);
    KeyCheck check = new KeyCheck(exam);
    IntStream.range(0, tree.moves().size()).forEach(place -> check.inspect(exam.start.then(place)));
  }

  /** A tree whose key is only the ply. */
  private record Blind(GameTree tree, long key) implements Node<Blind, String> {
    @Override
    public Player player() {
      return tree.player();
    }

    @Override
    public Outcome outcome() {
      return tree.outcome();
    }

    @Override
    public List<String> moves() {
      return tree.moves();
    }

    @Override
    public List<String> noisyMoves(int pliesPastHorizon) {
      return moves().stream().filter("noisy"::equals).toList();
    }

    @Override
    public double weight(String move) {
      return tree.weight(move);
    }

    @Override
    public Blind play(String move) {
      return new Blind(tree.play(move), key + 1);
    }
  }
}
