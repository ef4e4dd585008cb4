package io.github.secateur.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import io.github.secateur.games.Draughts;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

/** What a check could not test at all. */
final class UntestedTest {
  private static final String ENDING =
      "how the game ends: it examined no finished position. Start nearer the end.";
  private final GameCheck glance = new GameCheck().effort(1);

  @Test
  void itIsReturnedForEveryKindOfGameWithOrWithoutAnEvaluator() {
    GameTree tree = GameTree.of(1, 2);
    assertThat(glance.verify(tree)).contains(ENDING);
    assertThat(glance.verify(tree, any -> 0)).contains(ENDING);
    assertThat(glance.verify(new Heap())).contains(ENDING);
    assertThat(glance.verify(new Draughts())).contains(ENDING);
    assertThat(glance.verify(new Draughts(), any -> 0)).contains(ENDING);
  }

  @Test
  void itIsPrintedOnStandardErrorToo() {
    PrintStream usual = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      glance.verify(new Heap());
    } finally {
      System.setErr(usual);
    }
    assertThat(printed.toString(UTF_8)).contains("GameCheck could not test " + ENDING);
  }
}
