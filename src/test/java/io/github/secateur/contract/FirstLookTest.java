package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The move of a search that has no time for depth 1. The clock counts evaluations. */
class FirstLookTest {
  private final Graph g = new Graph();
  private final AtomicLong now = new AtomicLong();

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MONTE_CARLO")
  void underAHeavyQuiescenceItIsTheBestByEvaluation(Family family) {
    for (Player mover : List.of(Player.MAX, Player.MIN)) {
      Vertex root = g.add(mover, wild(3), wild(9), wild(-9), wild(0));

      assertThat(movesWithin(6, family, root)).containsOnly(mover == Player.MAX ? 1 : 2);
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MONTE_CARLO")
  void theMostPromisingComeFirstAndThoseRuledOutNever(Family family) {
    Vertex root = g.max(wild(9), wild(8), wild(1), wild(2), wild(7));
    root.edge(0).losesWithin = 4;
    root.edge(0).promise = 9;
    root.edge(2).promise = 5;
    root.edge(3).promise = 4;

    assertThat(movesWithin(2, family, root)).containsOnly(3);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MONTE_CARLO")
  void aMoveToChanceIsWorthItsAverage(Family family) {
    g.range = new Range(-9, 9);
    Vertex dice = g.add(Player.CHANCE, wild(0), wild(8));
    dice.edge(1).weight = 3;

    assertThat(movesWithin(6, family, g.max(wild(5), dice, wild(4)))).containsOnly(1);
  }

  @ParameterizedTest
  @EnumSource
  void aWinInOneIsFoundBeforeAnyEvaluation(Family family) {
    Vertex root = g.max(wild(1), wild(2), wild(3), g.end(Outcome.winFor(Player.MAX)));

    assertThat(movesWithin(1, family, root)).containsOnly(3);
  }

  /** A position whose quiescence takes hundreds of evaluations. */
  private Vertex wild(double evaluation) {
    Vertex wild = g.min();
    wild.evaluation = evaluation;
    wild.link(wild).noisyFor = 300;
    return wild;
  }

  private List<Integer> movesWithin(int evaluations, Family family, Vertex root) {
    g.spy = (call, vertex) -> now.addAndGet(call == Call.EVALUATE ? 1_000_000 : 0);
    Searchers searchers = () -> family;
    return searchers.subjects(now::get).stream()
        .map(subject -> subject.search(root, Limits.time(Duration.ofMillis(evaluations))))
        .map(result -> result.move().orElseThrow())
        .toList();
  }
}
