package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the cursor of a node passes on from the node itself. */
final class CursorHintsTest {
  private final Sketch root =
      Sketch.of(Player.MAX, Sketch.worth(1), Sketch.worth(2).with(it -> it.isForcing = true));
  private final Cursor<Sketch, Integer> cursor = GameKind.NODE.cursor(root);

  @Test
  void theForcedRepliesAreTheNodesOwn() {
    root.forcedReplies = List.of(1);
    MoveList replies = new MoveList();
    cursor.forcedReplies(replies, 3);

    assertThat(replies.toList()).map(cursor::move).containsExactly(1);
    assertThat(root.askedForReplies).containsExactly(3);
  }

  @Test
  void aMoveIsForcingIfTheNodeSaysSo() {
    assertThat(MoveList.of(cursor).toList()).map(cursor::isForcing).containsExactly(false, true);
  }

  @Test
  void aNodeDoesNotChangeInPlace() {
    assertThat(cursor.isMutable()).isFalse();
  }

  @Test
  void aCursorPrintsAsThePositionThatItStandsAt() {
    cursor.play(MoveList.of(cursor).get(1));

    assertThat(cursor).hasToString("MIN at 2.0");
  }
}
