package io.github.secateur.internal.opponent;

import io.github.secateur.GameCursor;
import io.github.secateur.Player;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The position that an opponent is to move in: all that depends on the kind of game. */
public abstract class Root<S, M> {
  /** How many plies of random play tell a position that has no key from others. */
  static final int FINGERPRINT_PLIES = 24;

  final S state;

  /** From whose side to read a score. */
  final Player mover;

  /** Empty if the game is over or at a chance node. */
  final List<M> moves = new ArrayList<>();

  Root(S state, Player mover) {
    this.state = state;
    this.mover = mover;
  }

  /** A root that plays on {@code state} itself. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The searcher's type ties S and M to the game.
  public static <S, M> Root<S, M> of(S state) {
    return Objects.requireNonNull(state, "root") instanceof TabletopGame game
        ? new TabletopRoot(game)
        : new TwoPlayerRoot<S, M>(GameCursor.ofAny(state));
  }

  /** The same root for another thread. */
  public abstract Root<S, M> copy();

  /** The caller's own form of a move. Those can be compared, even if the game has no equals. */
  abstract M forCaller(M move);

  /** Makes {@code luck} depend on the position, as far as the mover can see it. */
  abstract void mixInto(Luck luck);

  /** Whether {@link #choose} needs the scores of all the moves, even with no slip. */
  abstract boolean needsRanking();

  /** Slips as planned, unless the rules show that nobody at the plan's level would play so. */
  abstract M choose(Findings<M> found, Plan plan, @Nullable M lastMove);
}
