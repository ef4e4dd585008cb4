package io.github.secateur.internal.tree;

import static io.github.secateur.GameTree.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, ~ stands for the end of a line. */
final class PastedTreesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "t = [[3, 8], [-1, 6]]",
        "t = [[('w', 3), ('x', 8)], [('y', -1), ('z', 6)]]",
        "const t: number[][] = [[3, 8], [-1, 6]]; // from the slides",
        "t: list[list[int]] = [~  [3, 8],~  [-1, 6],~]",
        "t = np.array([[3, 8], [-1, 6]])",
        "static final int[][] T =~    new int[][] {{3, 8}, {-1, 6}};",
        "std::vector<std::vector<int>> t = {{3, 8}, {-1, 6}};",
        "```python~t = [[3, 8], [-1, 6]]~```",
        "```text~a~  b~    3 8~  c~    -1 6~```",
        "'((3 8)~  (-1 6))",
        "(define t '((3 8) (-1 6)))",
        "(defparameter *tree*~  '(a (b 3 8) (c -1 6)))",
        "{'a': ['b', 'c'], 'b': [3, 8], 'c': [-1, 6]}",
        "t = {~ 'a': ['b', 'c'],~ 'b': ['w', 8], 'c': ['y', 6],~}~~v = {'w': 3, 'y': -1}",
        "v = {'w': 3}~t = {'a': ['b', 'c'], 'b': ['w', 8], 'c': [-1, 6], 'w': []}",
        "{'a': {'b': {'w': 3, 'x': 8}, 'c': {'y': -1, 'z': 6}}}",
        "{'a': [{'b': [3, 8]}, {'c': [-1, 6]}]}",
        "{\"tree\": {\"children\": [[3, 8], {\"children\": [{\"value\": -1}, 6]}]}}",
        "{\"id\": 1, \"value\": null, \"Children\": [[{\"value\": 3, \"children\": []}, 8], [-1, 6]]}",
        "t = {name: 'a', type: 'MAX', children: {b: [3, 8], c: {player: 'min', children: [-1, 6]}}}",
        "{'max': [{'min': [3, 8]}, {'min': [-1, 6]}]}",
        "a~  b~    3~    8~  c~    -1~    6~",
        "\ufeff# Sheet 2~~ a:~ \tb:  # left~ \t\tw: 3~ \t\tx = 8~~ \tc~ \t\t-1, 6",
        "MAX~  MIN~    3~    8~  MIN~    -1~    6",
        "a~  b: [3, 8]~  c: [-1, 6]",
        "- a~  - b~    - 3~    - 8~  - c~    - -1~    - 6",
        "a (MAX)~├── b (MIN)~│   ├── w (3)~│   └── 8~└── c (MIN)~    ├── -1~    └── 6",
        "a~|-- b~|   |-- 3~|   `-- 8~`-- c~    |-- -1~    `-- 6"
      })
  void aPastedTreeHasTheShapeThatWasMeant(String lines) {
    for (String end : List.of("\n", "\r\n", "\r")) {
      assertThat(shape(parse(lines.replace("~", end)))).isEqualTo("MAX[MIN[3, 8], MIN[-1, 6]]");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v = [3, 8, -1, 6]",
        "int v[4] = { 3, 8, -1, 6 };",
        "'(3 8 -1 6)",
        "(define v '(3 8 -1 6))",
        "Leaf values: 3, 8, -1, 6"
      })
  void theBranchingGroupsDeclaredLeaves(String text) {
    assertThat(shape(parse(text, Player.MAX, 2))).isEqualTo("MAX[MIN[3, 8], MIN[-1, 6]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (chance (0.25 8) (3/4 (min 1 2)))             | chance[1/4: 8, 3/4: min[1, 2]]
          chance[(25%, x=8), (75%, win)]                | chance[1/4: x=8, 3/4: win]
          (chance (0.33 1) (0.33 2) (0.33 3))           | chance[33/100: 1, 33/100: 2, 33/100: 3]
          a: chance((.5 b) (.5 b))~b=2                  | a: chance[1/2: b=2, 1/2: 'b (2)'=2]
          {"chance": [[0.25, 8], [0.75, 0]]}            | chance[1/4: 8, 3/4: 0]
          chance~  1/4: 8~  3/4: x~    1 2              | chance[1/4: 8, 3/4: x: [1, 2]]
          (chance (-1 4) (2 8))                         | chance[1: [-1, 4], 1: [2, 8]]
          (chance (min 0.5 4) (0.5 8))                  | chance[1: min[0.5, 4], 1: [0.5, 8]]
          (chance (win 4) (0.5 8))                      | chance[1: [win, 4], 1: [0.5, 8]]
          chance[1: (0.5 4), 3: (0.5 8)]                | chance[1: [0.5, 4], 3: [0.5, 8]]
          """)
  void onlyPairsWhoseSharesAddUpToOneAreWeights(String lines, String printed) {
    assertThat(parseLines(lines)).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"value": 5, "children": [1], "name": "a\\/b"} | 'a/b'=5: [1]
          {"name": "a", "id": 7, "value": 5}            | a=5
          {"type": "min", "children": [1]}              | min[1]
          {'is_max': False, 'children': [1]}            | min[1]
          a:~  4                                        | a=4
          'x y' = ['a', (b 1 2), 3]                     | a: [b: [1, 2], 3]
          a (5)~  1~  2                                 | a=5: [1, 2]
          t = [1, 2]                                    | t: [1, 2]
          '(a': [1]                                     | '(a': [1]
          (def (1 2) 3)                                 | def: [[1, 2], 3]
          b=4~  a: [b]                                  | a: [b=4]
          a:~  max[1, 2]                                | a: max[1, 2]
          1~  2                                         | [1, 2]
          """)
  void namesValuesAndPlayersAreKept(String lines, String printed) {
    assertThat(parseLines(lines)).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"children": [1], "weight": 2}        | 1 | 19 | fields children, value
          [{"weight": 2, "children": [1]}]      | 1 |  2 | only the fields
          {"a": {"left": 1, "value": 2}}        | 1 |  7 | only the fields
          {"value": 1, "value": 2}              | 1 | 14 | one each
          {"value": "1"}                        | 1 | 11 | without quotes
          {"name": "a"}                         | 1 |  1 | at least one child
          {"type": "dice", "children": [1]}     | 1 | 10 | max, min, chance
          {"children": [1]                      | 1 | 17 | the end of the text
          [{'b': [1], 'c': [2]}]                | 1 |  2 | must hold one node
          {'a': ['b'], 'b': []}                 | 1 |  8 | b is never defined
          {'a': []}                             | 1 |  1 | no node has children or a value
          {0: [1, 2]}                           | 1 |  2 | a number as a name
          t = ['b', 'c']                        | 1 | 11 | found 'c'
          v = [1, 2]~depth = 1                  | 2 |  1 | one root
          (define t (1 2)                       | 1 | 16 | expected ')'
          (chance (0 4) (1 8))                  | 1 |  1 | above 0
          a~    1~  2                           | 3 |  3 | the indentation matches no line
          a~  b~    1~\t\t2                     | 4 |  3 | tabs and spaces
          a~  b~  1                             | 2 |  3 | b is never defined
          a~  b:~  1                            | 2 |  5 | but found ','
          a~  win~    1                         | 2 |  3 | is a keyword
          a~  b~    [1, 2]                      | 3 |  5 | a list goes after a name
          Tree~  [[1, 2], [3, 4]]               | 1 |  1 | If this line is a title
          """)
  void whatCouldBeMisreadIsRefused(String lines, int line, int column, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parseLines(lines))
        .withMessageStartingWith("line " + line + ", column " + column + ": ")
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A -> B C", "<node value='4'/>", "Node('A', [Node(3)])", "A,B\nA,C", ""})
  void anUnknownFormIsShownOneTreeInKnownForms(String text) {
    String message = catchThrowable(() -> parse(text)).getMessage();
    String[] forms = message.substring(message.indexOf("can be read:")).split("\n  (?! )");

    assertThat(List.of(forms).subList(1, forms.length))
        .hasSizeGreaterThan(5)
        .map(form -> shape(parse("  " + form)))
        .containsOnly("MAX[MIN[4, 7], MIN[2, 9]]");
  }

  @Test
  void objectsAndOutlinesMayBeAsDeepAsAnyTree() {
    int most = Limits.MAX_PLIES;
    for (String text : List.of(objects(most), outline(most))) {
      assertThat(Minimax.search(parse(text)).score()).isEqualTo(Score.win(most));
    }
    for (String text : List.of(objects(most + 1), outline(most + 1), objects(50_000))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> parse(text))
          .withMessageContaining("deeper than the limit");
    }
  }

  private static GameTree parseLines(String lines) {
    return parse(lines.replace("~", "\n"));
  }

  private static String objects(int plies) {
    return "{children: [".repeat(plies) + "{value: win}" + "]}".repeat(plies);
  }

  private static String outline(int plies) {
    return IntStream.rangeClosed(0, plies)
        .mapToObj(ply -> " ".repeat(ply) + (ply < plies ? "max" : "win"))
        .collect(Collectors.joining("\n"));
  }

  private static String shape(GameTree tree) {
    return tree.outcome().isOver()
        ? Score.of(tree.value()).toString()
        : tree.player() + "" + tree.moves().stream().map(tree::play).map(t -> shape(t)).toList();
  }

  @Test
  void aListAroundAJsonRootIsNoLevelOfTheTree() {
    String root = "{'name': 'A', 'children': [{'children': [3, 5]}, {'children': [2, 9]}]}";

    assertThat(GameTree.parse("var treeData = [" + root + "];")).isEqualTo(GameTree.parse(root));
    assertThat(GameTree.parse("[{'value': 3}, {'value': 5}]")).isEqualTo(GameTree.of(3, 5));
  }

  @Test
  void numberingOrAWeightInAnOutlineIsNotTakenForALeaf() {
    assertThatThrownBy(() -> GameTree.parse("A\n  B\n    1. 3\n    2. 5"))
        .hasMessageStartingWith("line 3, column 5: an outline's lines cannot be numbered");
    assertThatThrownBy(() -> GameTree.parse("A\n  1.1 B\n    3\n  1.2 C\n    5"))
        .hasMessageStartingWith("line 2, column 3: an outline's lines cannot be numbered");
    assertThatThrownBy(() -> GameTree.parse("A\n  chance\n    0.5 4\n    0.5 8"))
        .hasMessageStartingWith("line 3, column 5: a weight needs a colon");
    assertThat(GameTree.parse("A\n  B\n    0.5 4\n  7")).hasToString("A: [B: [0.5, 4], 7]");
  }
}
