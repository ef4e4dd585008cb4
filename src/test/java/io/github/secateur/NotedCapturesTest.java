package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.secateur.check.GameCheck;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A move in which {@code play} has noted a capture is still the move that was listed. */
class NotedCapturesTest {
  private static class Grab {
    final int pile;
    int taken;

    Grab(int pile) {
      this.pile = pile;
    }
  }

  private static final class GrabWithEquals extends Grab {
    GrabWithEquals(int pile) {
      super(pile);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof GrabWithEquals grab && pile == grab.pile && taken == grab.taken;
    }

    @Override
    public int hashCode() {
      return 31 * pile + taken;
    }
  }

  /** The players take whole piles in turn. */
  private static final class Piles implements MutableBoard<Grab> {
    final boolean hasEquals;
    int[] piles = {1, 8, 2, 7, 4, 9};
    int lead;
    int sign = 1;

    Piles(boolean hasEquals) {
      this.hasEquals = hasEquals;
    }

    @Override
    public Player player() {
      return sign > 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return moves().isEmpty() ? Outcome.points(lead) : Outcome.undecided();
    }

    @Override
    public List<Grab> moves() {
      return IntStream.range(0, piles.length)
          .filter(pile -> piles[pile] > 0)
          .mapToObj(pile -> hasEquals ? new GrabWithEquals(pile) : new Grab(pile))
          .toList();
    }

    @Override
    public void play(Grab grab) {
      grab.taken = piles[grab.pile];
      piles[grab.pile] = 0;
      lead += sign * grab.taken;
      sign = -sign;
    }

    @Override
    public void undo(Grab grab) {
      sign = -sign;
      lead -= sign * grab.taken;
      piles[grab.pile] = grab.taken;
    }

    @Override
    public Piles copy() {
      Piles copy = new Piles(hasEquals);
      copy.piles = piles.clone();
      copy.lead = lead;
      copy.sign = sign;
      return copy;
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aNewMoveIsFoundAmongMovesThatHaveBeenPlayed(boolean hasEquals) {
    Piles board = new Piles(hasEquals);
    List<Grab> played = board.moves();
    for (Grab grab : played) {
      board.play(grab);
      board.undo(grab);
    }
    GameCursor<Piles, Grab> cursor = GameCursor.of(board);
    assertThat(cursor.placeOf(board.moves().get(3), played)).isEqualTo(3);
    assertThat(cursor.placeOf(new Grab(99), played)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anOpponentPlaysTheSameOnAnotherThread(boolean hasEquals) {
    SearcherBuilder<Piles, Grab> builder = AlphaBeta.forBoards((Piles piles) -> piles.lead);
    Opponent<Piles, Grab> here = Opponent.of(builder.build(), Level.EASY, 1);
    Opponent<Piles, Grab> there = Opponent.of(builder.build(), Level.EASY, 1);
    Piles board = new Piles(hasEquals);
    while (!board.outcome().isOver()) {
      Grab grab = there.start(board, Limits.none()).result().join().move().orElseThrow();
      assertThat(grab.pile).isEqualTo(here.move(board, Limits.none()).orElseThrow().pile);
      board.play(grab);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCheckDoesNotBlameTheOrderOfTheMoves(boolean hasEquals) {
    assertThatCode(() -> new GameCheck().effort(200).verify(new Piles(hasEquals)))
        .doesNotThrowAnyException();
  }
}
