package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[4,7],[-2,9]]",
        "((4 7) (-2 9))",
        "(max (min 4 7) (min -2 9))",
        "(A (B 4 7) (C -2 9))",
        " [ [4.0 , 70e-1,] ,\t[−2, +9], ] ",
        "MAX[Min[4; 14/2], [–2, 9.]]",
        "['A', ['B', ('D', 4), ('E', 7)], [\"C\", ['F', -2], ('G', 9)]]",
        "[‘A’, [“B”, 4, 7], [’C’, -2, 9]]",
        "tree = ['A', ['B', 4, 7], ['C', -2, 9]];",
        "A = ['B', 'C']; B = [4, 7]; C = [-2, 9]",
        "4 7 -2 9",
        "4,7\n-2,9\n",
        "4\u00a07 -2 9",
        "A: [B, C]\nB: [D, E]\nC: [F, G]\nD=4\nE=7\nF=-2\nG=9",
        "G = 9\rC = ['F', G]\r\n\nF: -2; A: [B: [4, E=7], C]",
        "\ufeff# a [title\r\n[\r\n  [4, 7], # left\r\n  [-2, 9]\r\n]\r\n"
      })
  void everyFormGivesTheSameTree(String text) {
    assertThat(GameTree.parse(text)).isEqualTo(GameTree.of(GameTree.of(4, 7), GameTree.of(-2, 9)));
  }

  @Test
  void wordsAndSignsAreLeavesInAnyCase() {
    assertThat(GameTree.parse("[Win, LOSS, ∞, −∞, +Inf, -infinity, -0]"))
        .hasToString("[win, loss, inf, -inf, inf, -inf, 0]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2 3 4 5 6 7 8 9", "[1,2,3,4,5,6,7,8,9]", "[[1,2,3],[4,5,6],[7,8,9]]"})
  void theBranchingGroupsLeaves(String text) {
    assertThat(GameTree.parse(text, Player.MIN, 3))
        .hasToString("min[[1, 2, 3], [4, 5, 6], [7, 8, 9]]");
  }

  @Test
  void aBranchingThatDoesNotFitIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.parse("[[1, 2], [3, 4]]", Player.MAX, 3))
        .withMessage("line 1, column 2: the branching here is 2, not 3");
    assertThatIllegalArgumentException().isThrownBy(() -> GameTree.parse("1", Player.MAX, 1));
  }

  @Test
  void aPlayerInTheTextOverridesTheFirstPlayer() {
    assertThat(GameTree.parse("max[1, 2]", Player.MIN).player()).isEqualTo(Player.MAX);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chance[1/4: 8, 3 / 4: 0]            | 2
          chance[0.25: 8, .75: 0]             | 2
          CHANCE[25%: 8, 75 %: 0]             | 2
          chance[1: 8, 3: 0]                  | 2
          chance[8, 0]                        | 4
          chance[0.33: 0, 0.33: 0, 0.33: 0]   | 0
          chance[1/2: heads=8, 1/2: t: [2, 4]] | 6
          chance[win, 1, 5]                   | 3.6666666666666665
          range[0, 1] chance[3: win, 1: loss] | 0.75
          chance[3: win, 1: loss]             | 0.5
          """)
  void chanceIsTheWeightedAverage(String text, double value) {
    assertThat(Minimax.search(GameTree.parse(text)).score()).isEqualTo(Score.of(value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ` # nothing`                | 1 | 11 | there is no tree
          [[1, 2],~ [3, 4]            | 1 |  1 | '[' is never closed
          [1, 2]]                     | 1 |  7 | ']' closes nothing
          [(1, 2], 3]                 | 1 |  7 | does not match the '(' at line 1, column 2
          [1, []]                     | 1 |  5 | at least one child
          [1,, 2]                     | 1 |  4 | but found ','
          [1, 2]~[3, 4]               | 2 |  1 | a tree has one root
          {1, 2]                      | 1 |  6 | does not match the '{'
          [lose, 2]                   | 1 |  2 | but found 'lose'
          [1, 2x]                     | 1 |  5 | '2x' is not a number
          [1, - 2]                    | 1 |  5 | '-' is not a number
          [1,~ NaN]                   | 2 |  2 | 'NaN' is not a number
          [1e999]                     | 1 |  2 | too large
          [1/0]                       | 1 |  2 | no finite value
          [1] /* one                  | 1 |  5 | a comment starts with #
          1,5 2,5                     | 1 |  2 | could be part of a number
          [1,5; 2,5]                  | 1 |  3 | could be part of a number
          1 2 3                       | 1 |  1 | 3 leaves fit no tree of branching 2, which has 2 or 4
          1 [2]                       | 1 |  1 | expected only leaves
          ['a, 1]                     | 1 |  2 | quote is not closed
          ['a\\q', 1]                 | 1 |  4 | unknown escape
          ['a', [1, 2]]               | 1 |  1 | or be the only child
          [x=1, ('x', 2)]             | 1 |  7 | two children of one node are named x
          a: [x: b, x: c]~b=1~c=1     | 1 | 11 | two children of one node are named x
          (1 ; 5~ 2)                  | 1 |  4 | a comment starts with #
          [1,000, 2,500]              | 1 |  3 | write a thousand as 1000
          a: [b]~b: [c]~c: [b]        | 3 |  1 | cycle: b -> c -> b
          a: [a]                      | 1 |  1 | cycle: a -> a
          a: [b, c]~b=1               | 1 |  8 | c is never defined
          a: [B]~b=1                  | 1 |  5 | letter case matters
          a: [1]~b: [2]               | 2 |  1 | no node has these as children: a, b
          a: [b]~b=1~b=2              | 3 |  1 | b is defined twice, first at line 2, column 1
          a: [b]~b 1                  | 2 |  1 | expected a definition
          a=win: [1]                  | 1 |  3 | a number as the value at the horizon
          a: b, c~b=1~c=2             | 1 |  4 | children in brackets
          a=1: 2                      | 1 |  6 | expected a list
          max: [1, 2]                 | 1 |  1 | is a keyword
          [1/2: 1, 1/2: 2]            | 1 |  2 | a weight belongs in chance
          chance[0.5: 1, 0.49: 2]     | 1 |  7 | add up to 0.99
          chance[1: 1, 1/2: 2]        | 1 |  7 | add up to 1.5
          chance[100%: 1, 100%: 2]    | 1 |  7 | add up to 2
          chance[0: 1, 1: 2]          | 1 |  7 | above 0
          chance[1/2: 1, 2]           | 1 |  7 | every child of chance, or to none
          a=3: chance[1, 2]           | 1 | 12 | no value of its own
          [inf, chance[1, 2]]         | 1 |  1 | cannot hold inf
          range[0, 1] chance[1, 2]    | 1 |  1 | holds 2, which is outside its range
          Exercise 3~[1, 2]           | 1 |  1 | start it with #
          Exam: second try~[1, 2]     | 1 |  7 | start it with #
          3. A tree (hard)~[1, 2]     | 1 |  1 | start it with #
          """)
  void aMistakeGetsItsLineColumnAndCause(String lines, int line, int column, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.parse(lines.replace("~", "\r\n")))
        .withMessageStartingWith("line " + line + ", column " + column + ": ")
        .withMessageContaining(cause);
  }

  @Test
  void aNodeMayNameOneChildTwice() {
    GameTree tree = GameTree.parse("a: chance[b, 0, b]; b: [c, c]; c=3");
    assertThat(tree.moves()).containsExactly("b", "C", "b (3)");
    assertThat(Minimax.search(tree).score()).isEqualTo(Score.of(2));
    assertThat(GameTree.parse(tree.toString())).isEqualTo(tree);
  }

  @Test
  void thousandsOfDefinitionsInAnyOrderAreJoinedUp() {
    int leaves = 4096;
    List<String> lines = new ArrayList<>();
    for (int i = 1; i < 2 * leaves; i++) {
      lines.add("n" + i + (i < leaves ? ": [n" + 2 * i + ", n" + (2 * i + 1) + "]" : "=" + i));
    }
    Collections.shuffle(lines, new Random(1));
    GameTree tree = GameTree.parse(String.join("\n", lines));
    // MAX goes right and MIN left, so the leaf's number is 1 and then 10 six times, in binary.
    assertThat(Minimax.search(tree).score()).isEqualTo(Score.of(0b1_101010101010));
  }

  @Test
  void aTreeThatIsTooDeepIsRefusedInAnyForm() {
    StringBuilder chain = new StringBuilder("n20000=1");
    for (int i = 0; i < 20_000; i++) {
      chain.append("\nn" + i + ": [n" + (i + 1) + "]");
    }
    String nested = "[".repeat(Limits.MAX_PLIES + 1) + "1" + "]".repeat(Limits.MAX_PLIES + 1);
    for (String text : List.of(nested, "[".repeat(100_000), chain.toString())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> GameTree.parse(text))
          .withMessageContaining("deeper than the limit of " + Limits.MAX_PLIES + " plies");
    }
  }

  @Test
  @Tag("slow")
  void mangledTextGivesATreeThatPrintsBackOrAClearError() {
    List<String> samples =
        List.of(
            "[[4, 7], max[-2.5, win], chance[1/4: 8, 75%: (1 2)]]",
            "['A', ['B', ('D', 4), ('E', 7)], ('C\\u0041', 2)] # end",
            "range[0, 9] a: [b, x: c]\nb=9: [c, d]\nc=noisy: min[d, 3]\nd=4",
            "t = {'a': ['b', 3], 'b': []}\nv = {'b': {'children': [{'value': 4}], 'name': 'x'}}",
            "a (min)\n  - b\n      1\n  - chance\n      1/2: 4\n      1/2: 5",
            "(define t '(chance (0.5 4) (0.5 (1 2))))",
            "4 7 2 9");
    String[] pieces =
        "[ ] ( ) { } , : = ' \" ‘ \\ # / % - . e 0 9 a b ∞ \n min chance \ud83c".split(" ", -1);
    Random random = new Random(1);
    int trees = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder(samples.get(round % samples.size()));
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        text.replace(
            at,
            at + random.nextInt(3),
            random.nextBoolean() ? "" : pieces[random.nextInt(pieces.length)]);
      }
      GameTree tree;
      try {
        tree = GameTree.parse(text.toString());
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal.getMessage()).as("%s", text).startsWith("line ").contains(", column ");
        continue;
      }
      trees++;
      assertThat(GameTree.parse(tree.toString())).as("%s", text).isEqualTo(tree);
    }
    assertThat(trees).isGreaterThan(1_000);
  }

  @Test
  void aPlayerThatTouchesAListBelongsToItAndNotToTheParenthesesAround() {
    assertThat(GameTree.parse("(max[1, 2] 3)")).isEqualTo(GameTree.parse("[max[1, 2], 3]"));
  }

  @Test
  void aCommaWithASpaceAfterItIsNoDecimalCommaSoSpacesMaySeparateToo() {
    assertThat(GameTree.parse("[1, 2 3]")).isEqualTo(GameTree.of(1, 2, 3));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void inAnOutlineOfChanceZeroAndOneAreLeavesAndNotWeights(int leaf) {
    assertThat(GameTree.parse("chance\n  " + leaf + " 4"))
        .isEqualTo(GameTree.parse("chance[" + leaf + ", 4]"));
  }

  @Test
  void aListOfOneOrNoneIsNotGroupedByTheBranching() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.parse("[1]", Player.MAX, 2))
        .withMessageContaining("the branching here is 1, not 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.parse("[]", Player.MAX, 2))
        .withMessageContaining("at least one child");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 max: 2 | is a keyword",
        "max 4 | expected a list,",
        "{children: 4} | expected a list,",
        "[[1], :] | expected a number, win, loss or a list,"
      })
  void aRefusalSaysWhatMayStandAtThatPlace(String text, String words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTree.parse(text))
        .withMessageContaining(words);
  }
}
