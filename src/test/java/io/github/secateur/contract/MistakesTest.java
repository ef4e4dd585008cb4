package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.MutableBoard;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.StateWithMoves;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Common mistakes in a game get an error that names them, and correct games that look alike none.
 */
class MistakesTest {
  /** Players take turns to add to one of three piles. Subclasses get the details right or wrong. */
  private abstract static class Piles implements StateWithMoves<Integer> {
    int[][] piles = {{0}, {0}, {0}};
    Player player = Player.MAX;

    @Override
    public Player player() {
      return player;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(0, 1, 2);
    }

    double evaluate() {
      return piles[0][0] - 2.0 * piles[1][0] + 3.0 * piles[2][0];
    }

    <T extends Piles> T fill(T copy, boolean copiesRows) {
      Arrays.setAll(copy.piles, i -> copiesRows ? piles[i].clone() : piles[i]);
      copy.player = player;
      return copy;
    }

    void add(int pile, int stones) {
      piles[pile][0] += stones;
      player = player.opponent();
    }
  }

  enum Play {
    RETURNS_THIS,
    SHARES_ROWS,
    CHANGES_THIS_AND_COPIES,
    ONLY_COUNTS_ITS_CALLS
  }

  private static final class PileNode extends Piles implements Node<PileNode, Integer> {
    private final Play style;
    int calls;

    PileNode(Play style) {
      this.style = style;
    }

    @Override
    public PileNode play(Integer pile) {
      calls++;
      if (style == Play.RETURNS_THIS || style == Play.CHANGES_THIS_AND_COPIES) {
        add(pile, 1);
        return style == Play.RETURNS_THIS ? this : fill(new PileNode(style), true);
      }
      PileNode next = fill(new PileNode(style), style != Play.SHARES_ROWS);
      next.add(pile, 1);
      return next;
    }
  }

  @ParameterizedTest
  @EnumSource
  void aNodeThatPlayChangesIsNamed(Family family) {
    for (Play style : List.of(Play.RETURNS_THIS, Play.SHARES_ROWS, Play.CHANGES_THIS_AND_COPIES)) {
      Searcher<PileNode, Integer> searcher =
          family.<PileNode, Integer>forNodes(PileNode::evaluate).build();
      assertNamed(
          () -> searcher.search(new PileNode(style), family.about(2)),
          "play() changed the",
          "PileNode",
          "MutableBoard");
    }
  }

  /** Takes its moves from a list that it shares with its children. */
  private record Hand(List<Integer> cards, Player player) implements Node<Hand, Integer> {
    @Override
    public List<Integer> moves() {
      return cards;
    }

    @Override
    public Hand play(Integer card) {
      cards.remove(card);
      return new Hand(cards, player.opponent());
    }

    @Override
    public Outcome outcome() {
      return cards.isEmpty() ? Outcome.draw() : Outcome.undecided();
    }
  }

  @ParameterizedTest
  @EnumSource
  void soIsOneWhoseChangeMakesTheSearchFail(Family family) {
    Hand hand = new Hand(new ArrayList<>(List.of(1, 2, 3, 4)), Player.MAX);
    Searcher<Hand, Integer> searcher = family.<Hand, Integer>forNodes(node -> 0).build();

    assertNamed(() -> searcher.search(hand, family.about(3)), "play() changed the", "Hand");
  }

  @Test
  void aNodeMayKeepACacheOrACountEvenIfItsEvaluatorIsNoisy() {
    Random noise = new Random(1);
    Evaluator<PileNode> noisy = node -> node.evaluate() + noise.nextDouble() / 10;
    PileNode root = new PileNode(Play.ONLY_COUNTS_ITS_CALLS);

    assertThat(AlphaBeta.search(root, 1, PileNode::evaluate).move()).contains(2);
    assertThat(AlphaBeta.search(root, 1, noisy).move()).contains(2);
    assertThat(root.calls).isPositive();
  }

  private static class PileBoard extends Piles implements MutableBoard<Integer> {
    /** Shared by true copies, which is harmless. */
    int[] plays = {0};

    boolean copiesRows = true;

    @Override
    public void play(Integer pile) {
      plays[0]++;
      add(pile, 1);
    }

    @Override
    public void undo(Integer pile) {
      add(pile, -1);
    }

    @Override
    public PileBoard copy() {
      PileBoard copy = fill(new PileBoard(), copiesRows);
      copy.plays = copiesRows ? plays : copy.plays;
      return copy;
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MINIMAX")
  void aCopyThatSharesTheBoardIsNamedBeforeAnyThreadUsesIt(Family family) {
    Searcher<PileBoard, Integer> searcher =
        family.<PileBoard, Integer>forBoards(PileBoard::evaluate).threads(2).build();
    PileBoard board = new PileBoard();
    assertThat(searcher.start(board, family.about(2)).result().join().move()).isPresent();

    board.copiesRows = false;
    assertNamed(() -> searcher.start(board, family.about(2)), "A move on a copy()", "PileBoard");
    assertNamed(() -> searcher.search(board, Limits.nodes(20_000)), "A move on a copy()");
    assertThat(board.evaluate()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void anUndoThatLeavesSomethingBehindIsNamed(Family family) {
    PileBoard board =
        new PileBoard() {
          @Override
          public long key() {
            return plays[0];
          }
        };
    Searcher<PileBoard, Integer> searcher =
        family.<PileBoard, Integer>forBoards(PileBoard::evaluate).build();

    assertNamed(() -> searcher.search(board, family.about(2)), "undo() must take back");
  }

  /** A coin that pays its own number. */
  private static class Coin implements Node<Coin, Integer> {
    private final int pays;

    Coin(int pays) {
      this.pays = pays;
    }

    @Override
    public Player player() {
      return Player.CHANCE;
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, 3);
    }

    @Override
    public Coin play(Integer side) {
      return new Coin(side);
    }

    @Override
    public Outcome outcome() {
      return pays == 0 ? Outcome.undecided() : Outcome.points(pays);
    }

    @Override
    public Range range() {
      return new Range(0, 4);
    }
  }

  private static class StrayWeight extends Coin {
    StrayWeight() {
      super(0);
    }

    @SuppressWarnings({
      "UnusedMethod",
      "EffectivelyPrivate"
    }) // That nothing calls it is the mistake.
    public double weight(int side) {
      return side;
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWeightThatOverridesNothingIsNamedEvenInASuperclass(Family family) {
    Searcher<Coin, Integer> searcher = family.<Coin, Integer>forNodes(coin -> 0).build();
    for (Coin coin : List.of(new StrayWeight(), new StrayWeight() {})) {
      assertNamed(() -> searcher.search(coin, family.about(2)), "weight(int) overrides nothing");
    }
  }

  @Test
  void anOverloadBesideTheRealWeightOrForSomethingElseIsLeftAlone() {
    Coin delegating =
        new StrayWeight() {
          @Override
          public double weight(Integer side) {
            return weight(side.intValue());
          }
        };
    Coin unrelated =
        new Coin(0) {
          @SuppressWarnings("UnusedMethod")
          double weight(String metal) {
            return metal.length();
          }
        };

    assertThat(AlphaBeta.search(delegating).score()).isEqualTo(Score.of(2.5));
    assertThat(AlphaBeta.search(unrelated).score()).isEqualTo(Score.of(2));
  }

  @Test
  void oneSearcherMayServeTwoGamesWhoseKeysAreAlike() {
    Searcher<Position, Integer> searcher = AlphaBeta.forPositions().build();
    for (int points : new int[] {1, 2}) {
      Graph g = new Graph();
      Vertex root = g.max(g.min(g.points(points)));
      g.vertices.forEach(vertex -> vertex.key = vertex.id);
      Position game = points == 1 ? new Cursor(root) : GameCursor.of(root);

      assertThat(searcher.search(game).score()).isEqualTo(Score.of(points));
    }
  }

  @ParameterizedTest
  @EnumSource
  void anErrorDeepInASearchShowsTheCallerAndNotTheRecursion(Family family) {
    Graph g = new Graph();
    Vertex root = g.min();
    for (int ply = 0; ply < 100; ply++) {
      root = g.max(root);
    }
    Vertex first = root;
    Searcher<Vertex, Integer> searcher = family.<Vertex, Integer>forNodes(Vertex::evaluate).build();
    StackTraceElement[] frames = catchThrowable(() -> searcher.search(first)).getStackTrace();

    assertThat(frames).anyMatch(frame -> frame.getClassName().equals(getClass().getName()));
    assertThat(frames)
        .filteredOn(frame -> frame.getClassName().contains(".internal."))
        .hasSizeLessThan(10);
  }

  @Test
  void aStackTooSmallIsNamedAndThePositionRestored() throws InterruptedException {
    Vertex loop = new Graph().max();
    loop.link(loop);
    // Classes cannot be loaded on a full stack, not even those that read a stack trace.
    assertThat(catchThrowable(() -> List.of().get(0)).getStackTrace()).isNotEmpty();
    for (Family family : List.of(Family.MINIMAX, Family.ALPHA_BETA)) {
      for (Form form : Form.values()) {
        Subject subject = new Settings(family, form, false, 1, 0, 0).subject();
        subject.search(loop, Limits.depth(9));
        Throwable[] thrown = {null};
        Runnable search =
            () -> thrown[0] = catchThrowable(() -> subject.search(loop, Limits.depth(400)));
        Thread thread = new Thread(null, () -> nearTheEndOfTheStack(search), "tight", 1 << 18);
        thread.start();
        thread.join();

        assertThat(thrown[0])
            .isInstanceOf(GameException.class)
            .hasMessageContainingAll("\"tight\" is too small", "start()");
      }
    }
  }

  /** The JVM picks the true size of a stack, so this fills it and then backs out a little way. */
  @SuppressWarnings("InfiniteRecursion")
  private static int nearTheEndOfTheStack(Runnable work) {
    int fromEnd;
    try {
      fromEnd = nearTheEndOfTheStack(work) + 1;
    } catch (StackOverflowError end) {
      return 0;
    }
    if (fromEnd == 250) {
      work.run();
    }
    return fromEnd;
  }

  /** Reading a tree goes several calls into the library, so that is where the stack then ends. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGamesOwnEndlessRecursionStaysAStackOverflow(boolean endsInTheLibrary) {
    GameTree root = GameTree.parse("[[1]]");
    Evaluator<GameTree> endless =
        new Evaluator<>() {
          @Override
          public double evaluate(GameTree tree) {
            GameTree next = endsInTheLibrary ? GameTree.parse("[[1]]") : tree;
            return next.moves().isEmpty() ? 0 : 1 + evaluate(next);
          }
        };

    assertThatThrownBy(() -> AlphaBeta.search(root, 1, endless))
        .isInstanceOf(StackOverflowError.class);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MONTE_CARLO")
  void aDepthThatIsAskedForMustHaveItsValues(Family family) {
    GameTree tree = GameTree.parse("[[[3, 12], [8]], [[2, 4], [6]]]");
    Searcher<GameTree, String> searcher =
        family.<GameTree, String>forNodes(GameTree::value).threads(2).build();
    for (Limits limits : List.of(Limits.depth(2), Limits.depth(2).andTime(Duration.ofDays(1)))) {
      assertThatThrownBy(() -> searcher.search(tree, limits))
          .isInstanceOf(NoEvaluationException.class);
    }
  }

  private static void assertNamed(Runnable search, String... phrases) {
    assertThatThrownBy(search::run)
        .isInstanceOf(GameException.class)
        .hasMessageContainingAll(phrases);
  }
}
