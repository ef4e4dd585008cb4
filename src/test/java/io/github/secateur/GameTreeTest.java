package io.github.secateur;

import static io.github.secateur.GameTree.leaf;
import static io.github.secateur.GameTree.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.games.ConnectFour;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTreeTest {
  private static final List<String> NAMES =
      List.of(
          "A", "C", "C'", "x", "x_2", "", "4", "-1", "WIN", "a b", "it's", "\"<#>\\", "‘\n",
          "\ud83c", "é🌳");

  @Test
  void codeBuildsWhatTextDoes() {
    GameTree dice = GameTree.of(leaf(8), GameTree.win()).withWeights(0.25, 0.75).named("roll");
    GameTree tree =
        GameTree.of(dice, GameTree.of(2, 5).withPlayer(Player.MAX).withValue(3), GameTree.loss());
    assertThat(tree).hasToString("[roll: chance[1/4: 8, 3/4: win], =3: max[2, 5], loss]");
  }

  @Test
  void codeIsHeldToTheRulesOfText() {
    assertThatIllegalArgumentException().isThrownBy(() -> leaf(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> GameTree.of(List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> leaf(1).withValue(2));
    assertThatIllegalArgumentException().isThrownBy(() -> GameTree.of(1, 2).withWeights(1));
    assertThatIllegalArgumentException().isThrownBy(() -> GameTree.of(1).withPlayer(Player.CHANCE));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.of(1).withRange(Range.UNBOUNDED));
  }

  @Test
  void automaticNamesGoBreadthFirstAndAvoidGivenOnes() {
    assertThat(parse("[[1, 2], [3]]").play("C").moves()).containsExactly("F");
    assertThat(GameTree.of(new double[28]).moves()).endsWith("Z", "AA", "AB", "AC");
    assertThat(parse("[1, 2, [B=3]]").moves()).containsExactly("B'", "C", "D");
  }

  @Test
  void onlyAChildsNameIsAMove() {
    for (String move : List.of("A", "B", "C'", "D", "", "b", "ZZZZZZZZ")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> parse("[x=1, [2]]").play(move))
          .withMessageStartingWith("Node A has no child named");
    }
  }

  @Test
  void chanceTakesNoTurn() {
    assertThat(parse("[chance[[1]]]").play("B").play("C").player()).isEqualTo(Player.MIN);
  }

  @Test
  void aHorizonNodeGivesItsValueOrAnErrorThatNamesIt() {
    GameTree tree = parse("a: [b, 5]; b=9: [c]; c: [1]");
    assertThat(AlphaBeta.search(tree, 1, GameTree::value).move()).contains("b");
    assertThat(tree.play("b").play("c").hasValue()).isFalse();
    assertThatExceptionOfType(GameException.class)
        .isThrownBy(() -> AlphaBeta.search(tree, 2, GameTree::value))
        .withMessageContaining("node c, which has no value");
  }

  @Test
  void onlySharedSubtreesHaveKeysAndNoTwoTreesHaveTheSame() {
    String text = "a: [s, b]; b: [s, c]; c: [s]; s: [2, 8]";
    GameTree tree = parse(text);
    assertThat(List.of(tree.key(), tree.play("b").key())).containsOnly(GameState.NO_KEY);
    assertThat(tree.play("s").key())
        .isEqualTo(tree.play("b").play("c").play("s").key())
        .isNotIn(GameState.NO_KEY, tree.play("b").play("s").key(), parse(text).play("s").key());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [chance[1, 2], =9: [-3]] | -3        | 9
          [chance[win, loss]]      | -1        | 1
          [chance[win, 5]]         |  4        | 6
          [chance[5, 5]]           |  5        | 5
          [[1, 2]]                 | -Infinity | Infinity
          """)
  void everyNodeHasTheRangeOfTheWholeTree(String text, double min, double max) {
    assertThat(parse(text).play("B").range()).isEqualTo(new Range(min, max));
  }

  @Test
  void aSubtreeWithChanceKeepsItsValueWhenItIsRelabelled() {
    GameTree part = parse("[[chance[win, 0]], 3, 10]").play("B");

    assertThat(
            List.of(
                part,
                part.named("x"),
                part.withValue(2),
                part.withPlayer(Player.MAX).named("x"),
                part.withWeights(1),
                part.play("E").withWeights(2, 2),
                parse(part.named("x").toString())))
        .allSatisfy(tree -> assertThat(Minimax.search(tree).score()).isEqualTo(Score.of(5)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> part.withValue(11))
        .withMessageContaining("outside its range of 0 to 10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [9, chance[win, [[win]]]]                      | win in 4 plies
          range[0, 9] min[0, chance[loss, chance[loss]]] | loss in 3 plies
          a: chance[s, b: [[s]]]; s: chance[win, win]    | win in 4 plies
          [chance[chance[win, win], 1], 0, [9, 2]]       | 5
          """)
  void aCertainWinBehindChanceSurvivesPrintingCaptureAndNaming(String text, String score) {
    GameTree tree = parse(text);
    GameTree captured = GameTree.capture(tree, 9, GameTree::value);

    for (GameTree same : List.of(tree, tree.named("x"), captured, parse(captured.toString()))) {
      assertThat(Minimax.search(same).score()).hasToString(score);
      assertSameAnswer(AlphaBeta.search(same), Minimax.search(same));
    }
  }

  @Test
  void treesThatDifferInAnythingAreNotEqual() {
    List<GameTree> trees =
        List.of(
                "[1, 2]",
                "[2, 1]",
                "[1]",
                "[1, [2]]",
                "min[1, 2]",
                "[x=1, 2]",
                "=0: [1, 2]",
                "=noisy: [1, 2]",
                "chance[1, 2]",
                "chance[2: 1, 1: 2]",
                "range[0, 2] chance[1, 2]",
                "[1, win]",
                "[1, inf]")
            .stream()
            .map(GameTree::parse)
            .toList();
    assertThat(trees).allSatisfy(tree -> assertThat(trees).containsOnlyOnce(tree));
  }

  @Property(tries = 500, seed = "1")
  void anyNodePrintsAsTextThatParsesToAnEqualTree(@ForAll long seed) {
    Random random = new Random(seed);
    for (GameTree node = randomTree(random); ; node = node.play(any(node.moves(), random))) {
      GameTree parsed = parse(node.toString());
      assertThat(parsed).isEqualTo(node).hasSameHashCodeAs(node);
      assertSameAnswer(Minimax.search(parsed), Minimax.search(node));
      if (node.outcome().isOver()) {
        return;
      }
    }
  }

  @Property(tries = 300, seed = "2")
  void aCapturedTreeHasTheAnswerOfItsGame(@ForAll long seed) {
    Random random = new Random(seed);
    Wild game = new Wild(seed, 0);
    int depth = 1 + random.nextInt(3);
    Result<Integer> truth = Minimax.search(game, depth, Wild::evaluate);
    GameTree tree = parse(GameTree.capture(game, depth, Wild::evaluate).toString());
    for (Result<String> result :
        List.of(AlphaBeta.search(tree), Minimax.search(tree, depth, GameTree::value))) {
      assertThat(result.score()).isEqualTo(truth.score());
      assertThat(result.move()).isEqualTo(truth.move().map(String::valueOf));
    }
  }

  @Test
  void aPositionIsCapturedThroughItsSnapshot() {
    ConnectFour board = ConnectFour.of("4453");
    GameTree tree = GameTree.capture(Snapshot.of(board), 4, node -> node.position().evaluate());
    assertThat(Minimax.search(tree).score())
        .isEqualTo(Minimax.search(board, 4, ConnectFour::evaluate).score());
    assertThat(tree.moves()).containsExactly("4", "3", "5", "2", "6", "1", "7");
  }

  @Test
  void captureNamesThePlaceOfAFault() {
    assertThatExceptionOfType(GameException.class)
        .isThrownBy(() -> GameTree.capture(parse("[[1]]"), 1, node -> Double.NaN))
        .withMessage("The evaluator returned NaN after the moves B.");
  }

  @Test
  void theDeepestTreeParsesPrintsComparesAndIsSearched() {
    GameTree tree =
        parse("[".repeat(Limits.MAX_PLIES) + "('x', win)" + "]".repeat(Limits.MAX_PLIES));
    assertThat(parse(tree.toString())).isEqualTo(tree);
    assertThat(GameTree.capture(tree, Limits.MAX_PLIES, GameTree::value)).isEqualTo(tree);
    assertThat(AlphaBeta.search(tree).score()).isEqualTo(Score.win(Limits.MAX_PLIES));
    assertSameAnswer(Minimax.search(tree), AlphaBeta.search(tree));
  }

  @Test
  void sharedSubtreesAreNeverUnfolded() {
    GameTree tree = GameTree.of(1, 2);
    for (int level = 0; level < 200; level++) {
      tree = GameTree.of(tree, tree);
    }
    assertThat(parse(tree.toString())).isEqualTo(tree).hasSameHashCodeAs(tree);
    assertThat(GameTree.capture(tree, 300, GameTree::value)).isEqualTo(tree);
    assertThat(AlphaBeta.search(tree).score()).isEqualTo(Score.of(2));
  }

  @Test
  @Tag("slow")
  void aWideTreeIsSearchedWithOrWithoutNames() {
    int width = 100_000;
    List<GameTree> named = IntStream.range(0, width).mapToObj(i -> leaf(i).named("n" + i)).toList();
    assertThat(AlphaBeta.search(GameTree.of(named)).move()).contains("n" + (width - 1));
    assertThat(AlphaBeta.search(parse("[" + "0 ".repeat(width) + "1]")).score())
        .isEqualTo(Score.of(1));
  }

  private static void assertSameAnswer(Result<String> one, Result<String> other) {
    assertThat(one.score()).isEqualTo(other.score());
    assertThat(one.move()).isEqualTo(other.move());
  }

  /** Builds each node from earlier ones, so that many are shared. */
  private static GameTree randomTree(Random random) {
    boolean chance = random.nextBoolean();
    List<GameTree> made = new ArrayList<>(List.of(GameTree.win(), GameTree.loss(), leaf(-0.0)));
    made.add(leaf(chance ? 7 : Double.NEGATIVE_INFINITY));
    made.add(leaf(random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20)));
    for (int forks = random.nextInt(8); forks >= 0; forks--) {
      List<String> names = new ArrayList<>(NAMES);
      Collections.shuffle(names, random);
      List<GameTree> children = new ArrayList<>();
      for (String name : names.subList(0, 1 + random.nextInt(3))) {
        GameTree child = any(made, random);
        children.add(random.nextInt(3) == 0 ? child.named(name) : child);
      }
      GameTree fork = GameTree.of(children);
      if (chance && random.nextInt(3) == 0) {
        double share = random.nextBoolean() ? 1.0 / children.size() : 2;
        fork = fork.withWeights(children.stream().mapToDouble(child -> share).toArray());
      } else if (random.nextInt(3) == 0) {
        fork = fork.withValue(random.nextInt(9));
      }
      made.add(
          random.nextInt(4) == 0
              ? fork.withPlayer(any(List.of(Player.MAX, Player.MIN), random))
              : fork);
    }
    GameTree root = made.get(made.size() - 1);
    return random.nextBoolean() ? root : root.named(any(NAMES, random));
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A random game with transpositions, repeated turns, odd weights, wins and quiescence. */
  private record Wild(long seed, int at) implements Node<Wild, Integer> {
    private int roll(int salt, int sides) {
      return new SplittableRandom(seed + 31L * at + salt).nextInt(sides);
    }

    double evaluate() {
      return roll(0, 9) / 10.0;
    }

    @Override
    public Player player() {
      return List.of(Player.values()).get(roll(1, 3));
    }

    @Override
    public Outcome outcome() {
      if (at < 10 && roll(2, 8) > 0) {
        return Outcome.undecided();
      }
      return List.of(Outcome.winFor(Player.MAX), Outcome.winFor(Player.MIN), Outcome.points(0.1))
          .get(roll(3, 3));
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, 2, 3);
    }

    @Override
    public Wild play(Integer step) {
      return new Wild(seed, at + step);
    }

    @Override
    public long key() {
      return at;
    }

    @Override
    public Range range() {
      return new Range(-5, 5);
    }

    @Override
    public double weight(Integer step) {
      return 0.3 * step;
    }

    @Override
    public boolean mayStandPat(int pliesPastHorizon) {
      return roll(4, 4) > 0;
    }

    @Override
    public List<Integer> noisyMoves(int pliesPastHorizon) {
      return pliesPastHorizon < roll(5, 3) ? List.of(2) : List.of();
    }
  }
}
