package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.GameTree;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, ~ stands for the end of a line. */
final class AmbiguityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          NAME_OR_PLAYER          | {"MIN": [[1, 6], [4, 7]]}
          NAME_OR_PLAYER          | {'Min': {'a': [1, 6], 'b': [4, 7]}}
          NAME_OR_PLAYER          | "min": [[1, 6], [4, 7]]
          NAME_OR_PLAYER          | t = ['Minimizer', [1, 6], [4, 7]]
          NAME_OR_PLAYER          | [["max", 1, 6], [4, 7]]
          NAME_OR_PLAYER          | {"name": "MIN node", "children": [[1, 6], [4, 7]]}
          NAME_OR_PLAYER          | {'r': ['MAX1', 2], 'MAX1': [1, 6]}
          NAME_OR_PLAYER          | min_root~  1~  6
          NAME_OR_PLAYER          | ["Chance", 1, 6]
          NAME_OR_PLAYER          | (max (avg 1 6) 2)
          WEIGHTS_OR_LEAVES       | ('chance', (0.1, 6), (0.9, 1))
          WEIGHTS_OR_LEAVES       | (chance (6 1/3) (1 2/3))
          WEIGHTS_OR_LEAVES       | chance[[0.1, 6], [0.9, 1]]
          WEIGHTS_OR_LEAVES       | (chance (0.5 6) (0.4 1))
          WEIGHTS_OR_LEAVES       | chance[(1, 6), (3, 1)]
          WEIGHTS_OR_LEAVES       | (chance (10 6) (90 1))
          WEIGHTS_OR_LEAVES       | (chance (0.1 6 2) (0.9 1 3))
          WEIGHTS_OR_LEAVES       | (chance 0.1 6 0.9 1)
          WEIGHTS_OR_LEAVES       | (chance (6 1 2) (0.1 0.2 0.7))
          WEIGHTS_OR_LEAVES       | chance~  6 0.1~  1 0.9
          WEIGHTS_OR_LEAVES       | [[(10%, 6), (90%, 1)], 2]
          WEIGHTS_OR_LEAVES       | {"a": ["b", 2], "b": [["c", 0.1], ["d", 0.9]], "c": 6, "d": 1}
          NAME_OR_PLAYER          | (max (random 1 6) 2)
          NAME_OR_PLAYER          | min_tree = [[1, 6], [4, 7]]
          WEIGHTS_OR_NAMES        | {"chance": {"0.1": 6, "0.9": 1}}
          WEIGHTS_OR_NAMES        | chance['p=1/3': [6, 2], 'p=2/3': 1]
          WEIGHTS_OR_NAMES        | {"type": "chance", "children": [{"name": "10%", "value": 6}, {"name": "90%", "value": 1}]}
          WEIGHTS_FIRST_OR_LAST   | chance{6: 0.1, 1: 0.9}
          NAME_OF_LEAF_OR_ROW     | A~  B: 1, 6~  C: 4, 7
          NAME_OF_LEAF_OR_ROW     | A~  B = 1 6~  C = 4 7
          NAME_OF_LEAF_OR_ROW     | [B: 1 6, C: 4 7]
          ROWS_OR_LIST            | 1 2 3 4\t5 6 7 8
          TITLE_OR_ROOT           | Exercise~  A~    1~    6
          TITLE_OR_ROOT           | Tree:~- MAX~  - 1~  - 6
          TITLE_OR_ROOT           | Tree:~  A: [[1, 6], [4, 7]]
          TITLE_OR_ROOT           | {"tree": {"A": {"B": [1, 6], "C": [4, 7]}}}
          CHILDREN_OR_CHILD       | ("max", [("min", [1, 6]), ("min", [4, 7])])
          CHILDREN_OR_CHILD       | (min ((1 6) (4 7)))
          PLAYER_OF_LIST_OR_CHILD | [min [1 6] [4 7]]
          PLAYER_OF_LIST_OR_CHILD | (min(1 6)(4 7))
          ONE_NODE_OR_LEAVES      | leaves = [1, 6, 4, 7]
          ONE_NODE_OR_LEAVES      | int v[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
          ONE_NODE_OR_LEAVES      | {"scores": [1, 6, 4, 7]}
          ONE_NODE_OR_LEAVES      | '(1 6 4 7)
          ONE_NODE_OR_LEAVES      | Leaves:~  1 6 4 7
          ROWS_OR_LIST            | 1 2 3 4~5 6 7 8
          ROWS_OR_LIST            | 1,2,3,~4,5,6,~7,8,9
          ROWS_OR_LIST            | 1 2 3 4    5 6 7 8
          ROWS_OR_LIST            | 1 2 3~4
          ROWS_OR_LIST            | 1 2, 3 4, 5 6, 7 8
          ROWS_OR_LIST            | 1~2~3~4~~5~6~7~8
          ROWS_OR_LIST            | m = [1 2 3; 4 5 6]
          ROWS_OR_LIST            | MAX~  1, 2, 3~  4, 5, 6
          """)
  void textWithTwoReadingsIsRefusedWithBoth(Ambiguity ambiguity, String lines) {
    for (String end : List.of("\n", "\r\n")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> GameTree.parse(lines.replace("~", end)))
          .withMessageStartingWith("line ")
          .withMessageEndingWith(ambiguity.message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          4   | ["max", ["min", 1, 6], ["min", 4, 7]]
          4   | {"MAX": [{"MIN": [1, 6]}, {"MIN": [4, 7]}]}
          4   | {'MAX': ['MIN1', 'MIN2'], 'MIN1': [1, 6], 'MIN2': [4, 7]}
          4   | (minimax (admin 1 6) (mine 4 7))
          6   | {"name": "min", "player": "max", "children": [1, 6]}
          4   | [min [1, 6], min [4, 7]]
          0.9 | (max (0.1 6) (0.9 1))
          2.5 | (chance (max 1 3) (max 0.5 2))
          5.5 | (chance (1 6) (3 5))
          1   | A (max)~  B~    1~    6
          1   | {'A': ['B'], 'B': [1, 6]}
          7   | t = max[1, 6, 4, 7]
          7   | t = [1, 6, 7]
          7   | ['A', 1, 6, 4, 7]
          7   | [1, 6,~ 4, 7]
          4   | 1 6~4 7
          4   | 1\t6\t4\t7
          6   | [b=1, 6]
          6   | A~  B: 1~  6
          3.5 | chance{'heads': 1, 'tails': 6}
          1.5 | chance{0.1: 6, 0.9: 1}
          4   | 1~6~4~7
          """)
  void textWhoseReadingsAgreeOrThatSaysWhichIsRead(double value, String lines) {
    assertThat(Minimax.search(GameTree.parse(lines.replace("~", "\n"))).score())
        .isEqualTo(Score.of(value));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'min': [1, 6]",
        "MIN1: ['chance': [1, 6], 'max'=2]",
        "[[0.5, 4], [0.5, 8]]",
        "chance[1: [0.5, 4], 1: [0.5, 8]]",
        "chance[1: 0.5, 1: 4, 1: 0.5, 1: 8]",
        "chance[1: '0.25'=8, 1: '0.75'=0]",
        "chance[1: 0.25, 3: 0.75]",
        "Tree: [A: [1, 6]]",
        "values: [1, 6, 4, 7]",
        "[min[1, 6], [4, 7]]",
        "[min chance[1: 1, 1: 6], [4, 7]]",
        "a: ['max', b: ['max']]\n'max': ['(x) {\"y\"}'=1, z=6]"
      })
  void whatATreePrintsIsNeverInDoubt(String text) {
    assertThat(GameTree.parse(text)).hasToString(text);
  }

  @Test
  void theFirstPlayerOrTheBranchingSettlesADoubt() {
    assertThat(GameTree.parse("{'MIN': [1, 6]}", Player.MIN).player()).isEqualTo(Player.MIN);
    assertThat(GameTree.parse("1 2 3 4\n5 6 7 8", Player.MAX, 2))
        .hasToString("[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]");
  }
}
