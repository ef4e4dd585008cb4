package io.github.secateur.internal.opponent;

import io.github.secateur.GameException;
import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The root of a tabletop game. It plays only on copies as the mover sees them. */
final class TabletopRoot<G extends TabletopGame<G, M>, M> extends Root<G, M> {
  /** The deals on which a move is tried. */
  private static final int DEALS = 16;

  /** On so many of them a turn must come at the same ply, to count. */
  private static final int MOST_DEALS = 10;

  /** The pairs of playouts that show how much the payoff varies, rare swings included. */
  private static final int PAIRS = 100;

  /** A move that is so many standard errors ahead is better, and not just luckier. */
  private static final double CLEAR_LEAD = 4;

  private final int seat;
  private final Luck luck = new Luck(0);

  TabletopRoot(G game) {
    super(game, Player.MAX); // A tabletop score is the mover's own.
    this.seat = game.isOver() ? TabletopGame.CHANCE : game.seatToMove();
    if (seat != TabletopGame.CHANCE) {
      moves.addAll(deal().moves()); // The real game's order may depend on hidden cards.
    }
  }

  private G deal() {
    G copy = state.copyAsSeenBy(seat, luck);
    if (copy == null) {
      throw new GameException("copyAsSeenBy() returned null for seat " + seat);
    }
    return copy;
  }

  @Override
  public Root<G, M> copy() {
    return moves.isEmpty() ? this : new TabletopRoot<>(state.copyAsSeenBy(seat, new Luck(0)));
  }

  @Override
  M forCaller(M move) {
    return move;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  void mixInto(Luck turnsLuck) {
    luck.mixIn(turnsLuck.nextLong());
    G play = deal();
    // A game that has no moves, or plays to null, is left for the search to report.
    for (int ply = 0; ply < FINGERPRINT_PLIES && play != null && !play.isOver(); ply++) {
      List<M> listed = play.moves();
      if (listed.isEmpty()) {
        break;
      }
      luck.mixIn(listed.size() * play.seats() + play.seatToMove());
      M move = listed.get(luck.nextInt(listed.size()));
      boolean isReal = play == state;
      play = play.play(move);
      if (isReal && play == state) {
        throw new GameException(
            "copyAsSeenBy() returned the game itself for seat "
                + seat
                + ", and "
                + move
                + " has changed it. Return a copy.");
      }
    }
    turnsLuck.mixIn(luck.nextLong());
  }

  @Override
  boolean needsRanking() {
    for (int other = 0; other < state.seats(); other++) {
      if (other != seat && state.team(other) == state.team(seat)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Leaves a partner's trick alone, unless the search is sure that taking it is better. The rules
   * name no tricks, but the winner of one moves next. So a move takes a partner's trick if it gives
   * this seat the very turn that another move gives the partner.
   */
  @Override
  M choose(Findings<M> found, Plan plan, @Nullable M lastMove) {
    List<Line<M>> path = found.slipPath(plan);
    Line<M> wanted = path.get(path.size() - 1);
    Allowance allowance = plan.allowance(found.result(), true);
    int ownTurn = needsRanking() ? pliesToTeamsTurn(wanted.move(), true, allowance) : 0;
    for (Line<M> other : found.result().ranking()) {
      if (ownTurn > 0 && pliesToTeamsTurn(other.move(), false, allowance) == ownTurn) {
        return isClearlyBetter(wanted, other, allowance) ? wanted.move() : other.move();
      }
    }
    return wanted.move();
  }

  /**
   * After how many plies, on most deals, the team moves again: this seat itself if {@code isOwn},
   * or else a partner. It is 0 if there is no such turn before all seats have moved.
   */
  private int pliesToTeamsTurn(M move, boolean isOwn, Allowance allowance) {
    int[] deals = new int[state.seats()];
    for (int i = 0; i < DEALS; i++) {
      G play = deal().play(move);
      for (int ply = 1; ply < state.seats() && !play.isOver() && allowance.take(); ply++) {
        int next = play.seatToMove();
        if (next != TabletopGame.CHANCE && state.team(next) == state.team(seat)) {
          if ((next == seat) == isOwn && ++deals[ply] == MOST_DEALS) {
            return ply;
          }
          break;
        }
        play = play.play(anyMove(play));
      }
    }
    return 0;
  }

  private boolean isClearlyBetter(Line<M> one, Line<M> other, Allowance allowance) {
    double lead = one.score().value() - other.score().value();
    double weight = 1.0 / Math.max(1, one.visits()) + 1.0 / Math.max(1, other.visits());
    return lead > 0 && lead > CLEAR_LEAD * Math.sqrt(weight * variance(one, other, allowance));
  }

  /** Half the mean squared gap between two playouts after the same move: infinite if unknown. */
  private double variance(Line<M> one, Line<M> other, Allowance allowance) {
    double variance = Double.POSITIVE_INFINITY;
    double squares = 0;
    for (int pairs = 1; pairs <= PAIRS && !allowance.isSpent(); pairs++) {
      M move = (pairs % 2 == 0 ? one : other).move();
      double first = playOut(move, allowance);
      double gap = playOut(move, allowance) - first;
      squares += gap * gap;
      variance = allowance.isSpent() ? variance : squares / pairs / 2;
    }
    return variance;
  }

  private double playOut(M move, Allowance allowance) {
    G play = deal().play(move);
    while (allowance.take() && !play.isOver()) {
      play = play.play(anyMove(play));
    }
    return play.isOver() ? play.payoff(seat) : Double.NaN;
  }

  private M anyMove(G play) {
    List<M> listed = play.moves();
    boolean isWeighted = play.seatToMove() == TabletopGame.CHANCE;
    M picked = listed.get(0);
    double total = 0;
    for (M move : listed) {
      double weight = isWeighted ? play.weight(move) : 1;
      total += weight;
      picked = luck.nextDouble() * total < weight ? move : picked;
    }
    return picked;
  }
}
