package io.github.secateur;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards whose copies list their moves in another order, and whose moves all look alike. */
class MoveMatchingTest {
  private static final int GOAL = 6;

  static List<Supplier<Layout>> layouts() {
    return List.of(
        Mapped::new,
        Logged::new,
        Counted::new,
        Stacked::new,
        Drawn::new,
        Listed::new,
        Boxed::new,
        Timed::new);
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void aMoveOfACopyIsFoundAsThePieceOnTheSameSquare(Supplier<Layout> layout) {
    for (int seed = 0; seed < 20; seed++) {
      Race race = new Race(layout, seed, 0, 1, 1, 2, 0, 1, 1, 3);
      GameCursor<Race, Step> board = GameCursor.of(race);
      Random random = new Random(seed);
      while (!board.outcome().isOver()) {
        GameCursor<Race, Step> copy = board.copy();
        List<Step> theirs = copy.state().moves();
        List<Step> ours = board.sameMovesAs(theirs, copy);
        for (int i = 0; i < theirs.size(); i++) {
          assertEquals(copy.state().squareOf(theirs.get(i)), race.squareOf(ours.get(i)));
        }
        Step step = theirs.get(random.nextInt(theirs.size()));
        int found = board.find(step, copy).orElseThrow();
        assertEquals(copy.state().squareOf(step), race.squareOf(board.move(found)));
        board.play(found);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void startAndThreadsMoveThePieceThatWins(Supplier<Layout> layout) {
    Searcher<Race, Step> searcher = AlphaBeta.<Race, Step>forBoards().threads(2).build();
    for (int seed = 0; seed < 5; seed++) {
      Race race = new Race(layout, seed, 0, 1, 5, 1, 0, 1, 5, 1);
      Result<Step> result = searcher.start(race, Limits.depth(3)).result().join();
      assertEquals(GOAL - 1, race.squareOf(result.move().orElseThrow()));
    }
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void theArenaPlaysThePieceThatWasChosen(Supplier<Layout> layout) {
    Contestant<Race, Step> runner =
        Contestant.of("runner", (Race race) -> race.stepOf(Collections::max));
    Contestant<Race, Step> dawdler =
        Contestant.of("dawdler", (Race race) -> race.stepOf(Collections::min));
    Arena<Race, Step> arena = Arena.of(new Race(layout, 0, 0, 0, 1, 2, 0, 0, 1, 2));
    assertEquals(1, arena.openingPlies(0).play(runner, dawdler, 6).score());
  }

  private static final class Piece {
    final Player owner;

    Piece(Player owner) {
      this.owner = owner;
    }
  }

  private static final class Step {
    final Piece piece;

    Step(Piece piece) {
      this.piece = piece;
    }
  }

  /** The first piece to reach the goal wins. A copy shuffles the pieces. */
  private static final class Race implements MutableBoard<Step> {
    private final Supplier<Layout> kind;
    private final Layout layout;
    private final List<Piece> pieces = new ArrayList<>();
    private final long seed;
    private Player mover = Player.MAX;

    /** The first half of the squares are MAX's. */
    Race(Supplier<Layout> kind, long seed, int... squares) {
      this.kind = kind;
      this.layout = kind.get();
      this.seed = seed;
      for (int i = 0; i < squares.length; i++) {
        add(2 * i < squares.length ? Player.MAX : Player.MIN, squares[i]);
      }
    }

    private void add(Player owner, int square) {
      Piece piece = new Piece(owner);
      pieces.add(piece);
      layout.put(piece, square);
    }

    int squareOf(Step step) {
      return layout.squareOf(step.piece);
    }

    Step stepOf(Function<List<Integer>, Integer> choice) {
      List<Integer> squares = moves().stream().map(this::squareOf).toList();
      return moves().get(squares.indexOf(choice.apply(squares)));
    }

    @Override
    public Player player() {
      return mover;
    }

    @Override
    public Outcome outcome() {
      boolean arrived = pieces.stream().anyMatch(piece -> layout.squareOf(piece) == GOAL);
      return arrived ? Outcome.winFor(mover.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Step> moves() {
      return pieces.stream().filter(piece -> piece.owner == mover).map(Step::new).toList();
    }

    @Override
    public void play(Step step) {
      layout.step(step.piece, 1);
      mover = mover.opponent();
    }

    @Override
    public void undo(Step step) {
      layout.step(step.piece, -1);
      mover = mover.opponent();
    }

    @Override
    public Race copy() {
      Race copy = new Race(kind, seed + 1);
      copy.mover = mover;
      List<Piece> shuffled = new ArrayList<>(pieces);
      Collections.shuffle(shuffled, new Random(31 * seed + 1000));
      shuffled.forEach(piece -> copy.add(piece.owner, layout.squareOf(piece)));
      return copy;
    }
  }

  /** One way to keep the pieces' squares. */
  private interface Layout {
    void put(Piece piece, int square);

    int squareOf(Piece piece);

    default void step(Piece piece, int by) {
      put(piece, squareOf(piece) + by);
    }
  }

  private static class Mapped implements Layout {
    private final Map<Piece, Integer> squares = new HashMap<>();

    @Override
    public void put(Piece piece, int square) {
      squares.put(piece, square);
    }

    @Override
    public int squareOf(Piece piece) {
      return squares.getOrDefault(piece, -1);
    }
  }

  /** Beside the squares is a history, which a copy drops. */
  private static final class Logged extends Mapped {
    private final List<Integer> history = new ArrayList<>();

    @Override
    public void step(Piece piece, int by) {
      if (by > 0) {
        history.add(squareOf(piece));
      } else {
        history.remove(history.size() - 1);
      }
      super.step(piece, by);
    }
  }

  /** Beside the squares is a counter, which undo does not take back. */
  private static final class Counted extends Mapped {
    @SuppressWarnings("unused")
    private int steps;

    @Override
    public void step(Piece piece, int by) {
      steps++;
      super.step(piece, by);
    }
  }

  /** Beside the squares is the time of each move, which is never the same twice. */
  private static final class Timed extends Mapped {
    private static final AtomicLong CLOCK = new AtomicLong();

    private final List<Long> times = new ArrayList<>();

    @Override
    public void step(Piece piece, int by) {
      if (by > 0) {
        times.add(CLOCK.incrementAndGet());
      } else {
        times.remove(times.size() - 1);
      }
      super.step(piece, by);
    }
  }

  /** A pile on each square of a grid. Undo puts a piece back on top. */
  private static final class Stacked implements Layout {
    private final List<List<List<Piece>>> rows = List.of(new ArrayList<>());

    Stacked() {
      for (int square = 0; square <= GOAL; square++) {
        rows.get(0).add(new ArrayList<>());
      }
    }

    @Override
    public void put(Piece piece, int square) {
      rows.get(0).forEach(pile -> pile.remove(piece));
      rows.get(0).get(square).add(piece);
    }

    @Override
    public int squareOf(Piece piece) {
      int square = 0;
      while (!rows.get(0).get(square).contains(piece)) {
        square++;
      }
      return square;
    }
  }

  /** The squares are a list in the pieces' order, which a copy changes. */
  private static final class Listed implements Layout {
    private final List<Piece> pieces = new ArrayList<>();
    private final int[] squares = new int[8];

    @Override
    public void put(Piece piece, int square) {
      if (!pieces.contains(piece)) {
        pieces.add(piece);
      }
      squares[pieces.indexOf(piece)] = square;
    }

    @Override
    public int squareOf(Piece piece) {
      return squares[pieces.indexOf(piece)];
    }
  }

  /** Each piece's square is the length of a text. */
  private static final class Drawn implements Layout {
    private final Map<Piece, StringBuilder> tracks = new HashMap<>();

    @Override
    public void put(Piece piece, int square) {
      tracks.put(piece, new StringBuilder("-".repeat(square)));
    }

    @Override
    public int squareOf(Piece piece) {
      return tracks.getOrDefault(piece, new StringBuilder()).length();
    }
  }

  private static final class Boxed implements Layout {
    private final Map<Piece, Optional<Integer>> squares = new HashMap<>();

    @Override
    public void put(Piece piece, int square) {
      squares.put(piece, Optional.of(square));
    }

    @Override
    public int squareOf(Piece piece) {
      return squares.getOrDefault(piece, Optional.empty()).orElseThrow();
    }
  }
}
