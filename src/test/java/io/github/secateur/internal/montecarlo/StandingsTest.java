package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.FakeClock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StandingsTest {
  private static final long LOSS = -Scores.win(1);
  private static final long WIN = Scores.win(1);

  private final TieOrder ties = new TieOrder(new FakeClock().budget(Limits.none()));

  @Test
  void threadsAddUpTheirVisitsAndWeighTheirMeansByThem() {
    Standings standings = standings(open(6, 2), open(1, 0));

    standings.add(standings(open(2, 10), open(0, 0)));

    assertThat(standings.visits).containsExactly(8, 1);
    assertThat(standings.value(0)).isEqualTo(Scores.of(4));
  }

  @Test
  void whatOneThreadHasProvedHoldsForAll() {
    Standings standings = standings(open(1, 0), open(1, 0));

    standings.add(standings(sure(1, 3), sure(1, -2)));

    assertThat(List.of(standings.value(0), standings.value(1)))
        .containsExactly(Scores.of(3), Scores.of(-2));
  }

  @Test
  void aMoveThatMightLoseAtOnceLeadsOnlyOnceSomeThreadHasExaminedIt() {
    Standings standings = standings(open(1, 0), open(2, 0), unexamined(9));
    assertThat(standings.byEstimate(ties)).containsExactly(1, 2, 0);

    standings.add(standings(unexamined(0), unexamined(0), open(0, 0)));

    assertThat(standings.byEstimate(ties)).containsExactly(2, 1, 0);
  }

  @Test
  void aMoveWithNoPlayoutsIsExpectedToDoAsWellAsTheRoot() {
    assertThat(standings(open(4, 7), open(0, 0)).value(1)).isEqualTo(Scores.of(7));
  }

  @Test
  void movesWithEqualVisitsAreRankedByTheirMeans() {
    assertThat(standings(open(5, 1), open(5, 3), open(5, 2)).byEstimate(ties))
        .containsExactly(1, 2, 0);
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "3, 1", "4, 0"})
  void surePointsGoBeforeAMoveThatLooksNoBetter(double mean, int first) {
    assertThat(standings(open(50, mean), sure(1, 3)).byEstimate(ties)).startsWith(first);
  }

  @Test
  void winsGoFirstAndTheSoonerOneLeadsWhateverTheVisits() {
    Move late = new Move(9, 0, Scores.win(6), WIN, true);
    Move soon = new Move(1, 0, Scores.win(2), WIN, true);

    assertThat(standings(open(50, 0), late, soon).byEstimate(ties)).containsExactly(2, 1, 0);
  }

  @Test
  void aMoveThatCanAtBestEqualAnotherGoesBehindTheOpenOnes() {
    Move outdone = new Move(50, 0, LOSS, Scores.of(3), true);

    assertThat(standings(outdone, open(2, 0), sure(1, 3), open(9, 5)).byEstimate(ties))
        .containsExactly(3, 1, 2, 0);
  }

  @Test
  void aWorseMoveNeedsAnExactScoreOnlyIfItIsToBeRanked() {
    Standings standings = standings(sure(1, 3), new Move(1, 0, Scores.of(1), Scores.of(2), true));

    assertThat(standings.openQuestion(1, ties)).isNull();
    assertThat(standings.openQuestion(2, ties))
        .isEqualTo(new Standings.Question(1, Scores.of(1), Scores.of(2)));
  }

  private record Move(int visits, double mean, long lower, long upper, boolean isExamined) {}

  private static Move open(int visits, double mean) {
    return new Move(visits, mean, LOSS, WIN, true);
  }

  private static Move unexamined(int visits) {
    return new Move(visits, 0, LOSS, WIN, false);
  }

  private static Move sure(int visits, double points) {
    return new Move(visits, points, Scores.of(points), Scores.of(points), true);
  }

  /** The standings where MAX has these moves. */
  private static Standings standings(Move... moves) {
    Memory memory = Bench.newMemory(1024);
    Tree tree = memory.tree;
    int block = tree.addBlock(0, LOSS, WIN);
    tree.addChildren(block, moves.length, 1, 0);
    tree.link(Tree.ROOT, block);
    for (int i = 0; i < moves.length; i++) {
      int child = Tree.child(block, i);
      if (moves[i].isExamined()) {
        tree.link(child, tree.addBlock(0, moves[i].lower(), moves[i].upper()));
      }
      for (int visit = 0; visit < moves[i].visits(); visit++) {
        tree.visit(child, moves[i].mean());
        tree.visit(Tree.ROOT, moves[i].mean());
      }
    }
    return new Standings(memory, false);
  }
}
