package io.github.secateur.internal.opponent;

import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Objects;

/** The position that an opponent is to move in, and what its rules alone say about a move. */
public interface Root<S, M> {
  /** How many plies of random play tell a position that has no key from others. */
  int FINGERPRINT_PLIES = 24;

  /** A root that plays on {@code state} itself. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The searcher's type ties S and M to the game.
  static <S, M> Root<S, M> of(S state) {
    return Objects.requireNonNull(state, "root") instanceof TabletopGame game
        ? new TabletopRoot(game)
        : TwoPlayerRoot.of(state);
  }

  /** The same root for another thread. */
  Root<S, M> copy();

  /** What to search. */
  S state();

  /** From whose side to read a score. */
  Player mover();

  /** The moves of {@link #state}: none if it is over or is a chance node. */
  List<M> moves();

  /** The caller's own form of a move, if this is a copy. */
  default M forCaller(M move) {
    return move;
  }

  /** Whether these are the same move, though they may be of two listings and have no equals. */
  default boolean isSame(M move, M other) {
    return move.equals(other);
  }

  /** Makes {@code luck} depend on the position, as far as the mover can see it. */
  void mixInto(Luck luck);

  /** Whether {@link #amend} needs the scores of all the moves. */
  default boolean needsRanking() {
    return false;
  }

  /** Whether {@code move} takes back the mover's {@code earlier} one. */
  default boolean takesBack(M move, M earlier) {
    return false;
  }

  /**
   * Goes down these lines and returns the last that it may slip to. It passes over a line that is
   * certain to lose, or that gives up a win or a draw which an earlier line is certain of.
   */
  default Line<M> lastAsCertain(List<Line<M>> lines, Result<M> result, Allowance allowance) {
    return lines.get(lines.size() - 1);
  }

  /**
   * The first of the {@code preferred} moves, unless the rules show it to be a blunder that nobody
   * who looks so many {@code plies} ahead would make.
   */
  M amend(List<M> preferred, Result<M> result, int plies, Allowance allowance);
}
