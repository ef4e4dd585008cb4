package io.github.secateur.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlayCommandTest {
  private static String play(String typed, String words) {
    Run run = Run.withInput(typed.replace(' ', '\n'), ("play " + words).split(" "));
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.out();
  }

  @Test
  void theEngineAtItsBestPunishesAMistake() {
    assertThat(play("", "tictactoe 1253 --side second --level best --depth 9"))
        .contains("You are O", "X plays 9.", "X wins.");
  }

  @Test
  void aPersonWhoWinsIsToldSo() {
    assertThat(play("9", "tictactoe 1253")).contains("You win.");
  }

  @Test
  void aFinishedGameIsReviewedWithoutTheMovesThatWereTakenBack() {
    assertThat(play("5 4 undo 2 1 9 7 3 4", "tictactoe --side both --depth 9"))
        .containsSubsequence("X wins.", "Review: 6 of your 7 choices lost nothing.")
        .containsPattern(
            "O's move 1 was 2 \\(loss within \\d plies\\). Better was [1379] \\(value 0");
  }

  @Test
  void aGameIsNotReviewedIfItIsLeftOrTheLimitsAllowNoSearch() {
    assertThat(play("5 quit", "tictactoe --depth 2")).doesNotContain("Review");
    assertThat(play("9", "tictactoe 1253 --nodes 0")).contains("You win.").doesNotContain("Review");
  }

  @Test
  void aGameOfPointsEndsWithTheMargin() {
    assertThat(play("1", "kalah 1x2")).contains("North wins by 2.");
  }

  @Test
  void aBadMoveIsAnsweredWithTheLegalOnes() {
    assertThat(play("z9 d3 quit", "othello --depth 1"))
        .containsSubsequence("'z9' is not a legal move. You can play D3 C4 F5 E6.", "O plays ");
  }

  @Test
  void undoTakesBackThePersonsMoveAndTheReply() {
    String start = "1 2 3\n4 5 6\n7 8 9";
    assertThat(play("5 undo undo", "tictactoe --depth 2"))
        .containsSubsequence(start, "O plays", start, "no move of yours to take back");
  }

  @Test
  void aHintIsAtFullStrengthWhateverTheLevel() {
    assertThat(play("hint", "connect4 4455 --level beginner --depth 4"))
        .containsPattern("3 +win within 3 plies");
  }

  @Test
  void theEndOfInputEndsTheGameCleanly() {
    assertThat(play("4", "connect4 --side both"))
        .contains("O to move", "left unfinished")
        .doesNotContain("plays");
  }

  @Test
  void enterPlaysTheOnlyMove() {
    assertThat(play(" ", "pig --depth 2 --seed 1"))
        .containsSubsequence("Enter for roll", "Chance gives");
  }

  @Test
  void aSeedRepeatsTheDiceAndTheEnginesChoices() {
    String rolls = "roll ".repeat(300);
    String game = play(rolls, "pig --depth 2 --seed 7");
    assertThat(game).contains("gives bust", "gives 2", "gives 6", " win");
    assertThat(play(rolls, "pig --depth 2 --seed 7")).isEqualTo(game);
    assertThat(play(rolls, "pig --depth 2 --seed 8").replace("seed 8", "seed 7"))
        .isNotEqualTo(game);
  }

  @Test
  void aTreeCanBePlayedThoughItsInnerNodesHaveNoValues() {
    assertThat(play("c", "tree [[1,2],[3,4]] --level best --nodes 99"))
        .contains("MIN plays F.", "You win by 3.");
  }

  @Test
  void aLevelLooksFurtherWhereATreeHasNoValues() {
    assertThat(
            play(
                "",
                "tree [[[win,win],[win,win]],[[loss,loss],[loss,loss]]] --level beginner --side second"))
        .contains("MAX plays B.");
  }

  @Test
  void aLevelMayBeANumber() {
    assertThat(play("4", "connect4 --level 0.35")).contains("Level 0.35", "O plays");
    assertThat(Run.of("play", "connect4", "--level", "3").err()).contains("from 0 to 1");
  }

  @Test
  void theFirstSideIsWhoeverChoosesFirstAfterChance() {
    assertThat(Run.of("play", "tree", "chance[[1, 2], [3, 4]]", "--min").out())
        .startsWith("You are MIN.");
  }
}
