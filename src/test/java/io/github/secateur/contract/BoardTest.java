package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Minimax;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves need no {@code equals}, no useful {@code hashCode} and no fixed order. */
class BoardTest {
  @ParameterizedTest
  @CsvSource({"1, false", "1, true", "3, false", "3, true"})
  void theMoveFoundIsTheBestAndPlaysOnTheCallersOwnPieces(int threads, boolean background) {
    Searcher<Race, Race.Move> searcher =
        AlphaBeta.forBoards(Race::evaluate).threads(threads).build();
    Limits limits = Limits.depth(4).andTime(Duration.ofDays(1)).ranking(3);
    for (int seed = 0; seed < 8; seed++) {
      Race race = Race.random(seed);
      Result<Race.Move> result =
          background ? searcher.start(race, limits).result().join() : searcher.search(race, limits);

      assertThat(result.score()).isEqualTo(Minimax.search(race, 4, Race::evaluate).score());
      for (Line<Race.Move> line : result.ranking()) {
        race.play(line.move());
        assertThat(Minimax.search(race, 3, Race::evaluate).score()).isEqualTo(line.score());
        race.undo(line.move());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everySearchersLinesPlayOnTheCallersBoard(Family family) {
    Race race = Race.random(1);
    double before = race.evaluate();
    Searcher<Race, Race.Move> searcher = family.forBoards(Race::evaluate).threads(2).build();
    List<Result<Race.Move>> results = new ArrayList<>();
    results.add(searcher.search(race, family.about(3)));
    results.add(searcher.start(race, family.about(3), results::add).result().join());
    results.add(searcher.start(race, Limits.nodes(0)).result().join());

    for (Result<Race.Move> result : results) {
      List<Race.Move> line = new ArrayList<>(result.line());
      line.forEach(race::play);
      assertThat(race.evaluate()).isNotEqualTo(before);
      Collections.reverse(line);
      line.forEach(race::undo);
    }
  }

  @Test
  void theOrderOfSuchMovesIsLearned() {
    // Ten moves a turn: a best-first search to depth 8 has 19,999 leaves.
    assertThat(AlphaBeta.search(Race.random(1), 8, Race::evaluate).leaves()).isLessThan(8 * 19_999);
  }

  @Test
  void aLimitOnNodesIsRepeatableThoughEveryMoveIsANewObject() {
    Set<List<Object>> outcomes = new HashSet<>();
    for (int run = 0; run < 3; run++) {
      Subject subject = new Settings(Family.ALPHA_BETA, Form.BOARD, false, 1, 4096, 0).subject();
      Result<Integer> result = subject.search(Graph.endless(false).first(), Limits.nodes(20_000));
      outcomes.add(List.of(result.ranking(), result.leaves()));
    }
    assertThat(outcomes).hasSize(1);
  }

  /** Some of these have the same hash code: 31 * from + to. */
  record Hop(int from, int to) {}

  /** Each path has a value of its own, and the moves come in a new order each time. */
  record Maze(long path, Player player, Random random) implements Node<Maze, Hop> {
    @Override
    public List<Hop> moves() {
      List<Hop> moves = Arrays.asList(new Hop(0, 31), new Hop(1, 0), new Hop(1, 31), new Hop(2, 0));
      Collections.shuffle(moves, random);
      return moves;
    }

    @Override
    public Maze play(Hop hop) {
      return new Maze(100 * path + hop.from + hop.to, player.opponent(), random);
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    double evaluate() {
      return new Dice(path).fraction();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void movesWithOneHashCodeAreNotConfusedWhenTheirOrderVaries(int threads) {
    Searcher<Maze, Hop> searcher = AlphaBeta.forNodes(Maze::evaluate).threads(threads).build();
    for (int seed = 1; seed < 30; seed++) {
      Maze maze = new Maze(seed, Player.MAX, new Random(seed));
      Result<Hop> right = Minimax.search(maze, 5, Maze::evaluate);
      Result<Hop> result = searcher.search(maze, Limits.depth(5).andTime(Duration.ofDays(1)));

      assertThat(result.score()).isEqualTo(right.score());
      assertThat(result.move()).isEqualTo(right.move());
    }
  }
}
