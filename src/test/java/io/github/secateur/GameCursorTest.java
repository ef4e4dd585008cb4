package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A move is found again on its own board and on a copy, however it is written. */
final class GameCursorTest {
  /**
   * A race to square 6, in which nothing in a move or a piece tells one from another. A copy lists
   * the pieces backwards and has no history, and a piece on square 2 is stuck.
   */
  static final class Race implements MutableBoard<Race.Step> {
    static final class Piece {}

    static final class Step {
      final Piece piece;

      Step(Piece piece) {
        this.piece = piece;
      }
    }

    final Map<Piece, Integer> squares = new LinkedHashMap<>();
    final List<Step> history = new ArrayList<>();
    Player mover = Player.MAX;
    int plays;

    /** Whether every listing begins one piece further on. */
    boolean rotates;

    private int listings;

    Race(Integer... start) {
      Arrays.asList(start).forEach(square -> squares.put(new Piece(), square));
    }

    Step stepFrom(int square) {
      return new Step(
          squares.keySet().stream().filter(p -> squares.get(p) == square).findAny().orElseThrow());
    }

    @Override
    public Player player() {
      return mover;
    }

    @Override
    public Outcome outcome() {
      return squares.containsValue(6) ? Outcome.winFor(mover.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Step> moves() {
      List<Step> steps = new ArrayList<>();
      squares.keySet().stream()
          .filter(p -> squares.get(p) != 2)
          .forEach(p -> steps.add(new Step(p)));
      Collections.rotate(steps, rotates ? listings++ : 0);
      return steps;
    }

    @Override
    public void play(Step step) {
      plays++;
      history.add(step);
      squares.merge(step.piece, 1, Integer::sum);
      mover = mover.opponent();
    }

    @Override
    public void undo(Step step) {
      history.remove(history.size() - 1);
      squares.merge(step.piece, -1, Integer::sum);
      mover = mover.opponent();
    }

    @Override
    public Race copy() {
      List<Integer> backwards = new ArrayList<>(squares.values());
      Collections.reverse(backwards);
      Race copy = new Race(backwards.toArray(Integer[]::new));
      copy.mover = mover;
      copy.rotates = rotates;
      return copy;
    }
  }

  /** Take one or two. Playing a move notes the heap in it, which its equals covers. */
  static final class Heap implements MutableBoard<Heap.Take> {
    static final class Take {
      final int count;
      int from;

      Take(int count) {
        this.count = count;
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Take that && count == that.count && from == that.from;
      }

      @Override
      public int hashCode() {
        return 31 * count + from;
      }
    }

    int left = 7;
    Player mover = Player.MAX;

    @Override
    public Player player() {
      return mover;
    }

    @Override
    public Outcome outcome() {
      return left == 0 ? Outcome.winFor(mover.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Take> moves() {
      return List.of(new Take(1), new Take(2)).subList(0, Math.min(left, 2));
    }

    @Override
    public void play(Take take) {
      take.from = left;
      left -= take.count;
      mover = mover.opponent();
    }

    @Override
    public void undo(Take take) {
      left = take.from;
      mover = mover.opponent();
    }

    @Override
    public Heap copy() {
      Heap copy = new Heap();
      copy.left = left;
      copy.mover = mover;
      return copy;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aSearchOnACopyGivesThePieceThatWins(int threads) {
    Race race = new Race(5, 0, 0, 3);
    race.play(race.stepFrom(3));
    Searcher<Race, Race.Step> searcher =
        AlphaBeta.<Race, Race.Step>forBoards().threads(threads).build();

    Result<Race.Step> result = searcher.start(race, Limits.depth(2).rankingAll()).result().join();

    assertThat(race.squares.get(result.move().orElseThrow().piece)).isEqualTo(5);
    assertThat(result.ranking()).extracting(line -> line.move().piece).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 4})
  void aMoveIsFoundOnACopyByWhereItLeads(int square) {
    Race race = new Race(0, 0, 2, 3, 4);
    GameCursor<Race, Race.Step> original = GameCursor.of(race);
    GameCursor<Race, Race.Step> copy = original.copy();

    Race.Step found = copy.move(copy.find(race.stepFrom(square), original).orElseThrow());

    assertThat(copy.state().squares.get(found.piece)).isEqualTo(square);
    assertThat(race.squares.values()).containsExactly(0, 0, 2, 3, 4);
  }

  @Test
  void anIllegalMoveIsNotFoundThoughItLooksLikeALegalOne() {
    Race race = new Race(0, 2);
    GameCursor<Race, Race.Step> original = GameCursor.of(race);

    assertThat(original.find(race.stepFrom(2))).isEmpty();
    assertThat(original.copy().find(race.stepFrom(2), original)).isEmpty();
    assertThat(race.squares.values()).containsExactly(0, 2);
  }

  @Test
  void aMoveInWhichPlayMadeANoteIsStillFound() {
    Heap heap = new Heap();
    GameCursor<Heap, Heap.Take> original = GameCursor.of(heap);
    GameCursor<Heap, Heap.Take> copy = original.copy();
    Heap.Take best = AlphaBeta.search(heap).move().orElseThrow();

    assertThat(original.move(original.find(best).orElseThrow()).count).isEqualTo(1);
    assertThat(copy.move(copy.find(best, original).orElseThrow()).count).isEqualTo(1);
    assertThat(original.find(new Heap.Take(7))).isEmpty();
  }

  @Test
  void aSearchOnACopyKeepsALineOfSuchMoves() {
    Searcher<Heap, Heap.Take> searcher = AlphaBeta.<Heap, Heap.Take>forBoards().build();

    List<Heap.Take> line = searcher.start(new Heap(), Limits.none()).result().join().line();

    assertThat(line.stream().mapToInt(take -> take.count).sum()).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void anOpponentAndAReviewKnowAMoveThoughEveryListingHasAnotherOrder(int earlierListings) {
    Race race = new Race(0, 1, 5, 3);
    race.rotates = true;
    race.listings = earlierListings;
    Searcher<Race, Race.Step> searcher = AlphaBeta.<Race, Race.Step>forBoards().build();

    Result<Race.Step> turn =
        Opponent.of(searcher, Level.EASY, 1).start(race, Limits.depth(2)).result().join();

    assertThat(race.squares.get(turn.move().orElseThrow().piece)).isEqualTo(5);
    for (int square : new int[] {0, 1, 3}) {
      assertThat(Review.of(searcher, race, race.stepFrom(square), Limits.depth(2)).lost())
          .isPositive();
    }
    assertThat(Review.of(searcher, race, race.stepFrom(5), Limits.depth(2)).lost()).isZero();
  }

  @Test
  void boardsThatDifferAreRefused() {
    Race race = new Race(0, 1);

    assertThatThrownBy(() -> GameCursor.of(new Race(0)).find(race.stepFrom(0), GameCursor.of(race)))
        .isInstanceOf(GameException.class)
        .hasMessageContaining("another number of moves");
  }

  @Test
  void aFinishedGameHasNoMoveToFind() {
    Race race = new Race(0, 6);

    assertThat(GameCursor.of(race).find(race.stepFrom(0))).isEmpty();
  }
}
