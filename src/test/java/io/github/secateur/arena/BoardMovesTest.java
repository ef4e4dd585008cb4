package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.arena.ArenaTest.Sticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** How the arena knows a move that a player returns for a mutable board. */
final class BoardMovesTest {
  /** Its {@code equals} covers the stones that {@code play} notes in it. */
  private static final class Grab {
    final int[] pile;
    int taken;

    Grab(int[] pile) {
      this.pile = pile;
    }

    @Override
    @SuppressWarnings("ArrayEquals") // A pile is one board's own piece.
    public boolean equals(Object other) {
      return other instanceof Grab grab && pile.equals(grab.pile) && taken == grab.taken;
    }

    @Override
    public int hashCode() {
      return Objects.hash(System.identityHashCode(pile), taken);
    }
  }

  /** The players take whole piles in turn. Each copy lists the piles in the opposite order. */
  private static final class Piles implements MutableBoard<Grab> {
    final List<int[]> piles = new ArrayList<>();
    int lead;
    int sign = 1;

    Piles(int... sizes) {
      for (int size : sizes) {
        piles.add(new int[] {size});
      }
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
      return piles.stream().filter(pile -> pile[0] > 0).map(Grab::new).toList();
    }

    @Override
    public void play(Grab grab) {
      grab.taken = grab.pile[0];
      grab.pile[0] = 0;
      lead += sign * grab.taken;
      sign = -sign;
    }

    @Override
    public void undo(Grab grab) {
      sign = -sign;
      lead -= sign * grab.taken;
      grab.pile[0] = grab.taken;
    }

    @Override
    public Piles copy() {
      Piles copy = new Piles(piles.stream().mapToInt(pile -> pile[0]).toArray());
      Collections.reverse(copy.piles);
      copy.lead = lead;
      copy.sign = sign;
      return copy;
    }
  }

  private static final Arena<Piles, Grab> PILES = Arena.of(new Piles(1, 8, 2, 4)).openingPlies(0);

  @Test
  void aMoveInWhichPlayHasNotedACaptureIsLegalAndIsTheOnePlayed() {
    var solver = Contestant.of("solver", AlphaBeta.<Piles, Grab>forBoards(), Limits.none());

    assertThat(PILES.play(solver, solver, 2).games())
        .extracting(PlayedGame::value)
        .containsExactly(5.0, 5.0);
  }

  @Test
  void aMoveThatRefersToABoardWhichThePlayerChangedIsNotGuessedAt() {
    var messy =
        Contestant.<Piles, Grab>of(
            "messy",
            board -> {
              List<Grab> moves = board.moves();
              board.play(moves.get(moves.size() - 1));
              return moves.get(0);
            });

    assertThatThrownBy(() -> PILES.play(messy, Contestant.random(), 2))
        .isInstanceOf(MatchException.class)
        .hasMessageContaining("'messy', left its board changed");
  }

  private record Drop(int column, int row) {}

  /** Two columns to stack on. It has no key and no text, and always has two moves. */
  private static final class Columns implements MutableBoard<Drop> {
    int[] heights = new int[2];

    @Override
    public Player player() {
      return (heights[0] + heights[1]) % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Drop> moves() {
      return List.of(new Drop(0, heights[0]), new Drop(1, heights[1]));
    }

    @Override
    public void play(Drop drop) {
      if (drop.row() != heights[drop.column()]) {
        throw new IllegalArgumentException("Not a legal move: " + drop);
      }
      heights[drop.column()]++;
    }

    @Override
    public void undo(Drop drop) {
      heights[drop.column()]--;
    }

    @Override
    public Columns copy() {
      Columns copy = new Columns();
      copy.heights = heights.clone();
      return copy;
    }
  }

  @Test
  void aMoveThatIsLegalOnlyOnTheChangedCopyIsNotTakenForALikeOne() {
    assertThat(playAfterTwoInTheFirstColumn(1).games().get(0).moves())
        .containsExactly(new Drop(1, 0));
    assertThatThrownBy(() -> playAfterTwoInTheFirstColumn(0))
        .hasMessageContaining("left its board changed, and its move Drop[column=0, row=2]");
  }

  private static MatchResult<Drop> playAfterTwoInTheFirstColumn(int column) {
    Function<Columns, Drop> messy =
        board -> {
          board.play(board.moves().get(0));
          board.play(board.moves().get(0));
          return board.moves().get(column);
        };
    return Arena.of(new Columns())
        .openingPlies(0)
        .maxPlies(1)
        .play(Contestant.of("messy", messy), Contestant.random(), 1);
  }

  @Test
  void aMoveWithoutEqualsThatThePlayerMadeIsAcceptedOnlyIfItIsLegal() {
    assertThat(playSticks(board -> board.new Take(1)).played()).isEqualTo(2);
    assertThatThrownBy(() -> playSticks(board -> board.new Take(4)))
        .hasMessageContaining("played the illegal move");
  }

  private static MatchResult<Sticks.Take> playSticks(Function<Sticks, Sticks.Take> player) {
    return Arena.of(new Sticks()).play(Contestant.of("own", player), Contestant.random(), 2);
  }

  @Test
  void aGamesMovesAllReferToOneBoardSoNoOtherIsKept() {
    assertThat(playSticks(board -> board.new Take(1)).games())
        .allMatch(
            one -> one.moves().stream().skip(4).map(Sticks.Take::board).distinct().count() == 1);
  }
}
