package io.github.secateur.internal.opponent;

import io.github.secateur.GameException;
import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.List;

/** The root of a tabletop game. It plays only on copies as the mover sees them. */
final class TabletopRoot<G extends TabletopGame<G, M>, M> implements Root<G, M> {
  /** The deals on which a move is tried. */
  private static final int DEALS = 16;

  /** On so many of them a move must take the lead from a partner, to count as doing so. */
  private static final int MOST_DEALS = 10;

  /** The playouts after a move that show how much its payoff varies, rare swings included. */
  private static final int PLAYOUTS = 100;

  /** A move that is so many standard errors ahead is better, and not just luckier. */
  private static final double CLEAR_LEAD = 4;

  private final G game;
  private final int seat;
  private final List<M> moves;
  private final Luck luck = new Luck(0);

  TabletopRoot(G game) {
    this.game = game;
    this.seat = game.isOver() ? TabletopGame.CHANCE : game.seatToMove();
    // From a copy, since the real game's order may depend on hidden cards.
    this.moves = seat == TabletopGame.CHANCE ? List.of() : new ArrayList<>(deal().moves());
  }

  private G deal() {
    G copy = game.copyAsSeenBy(seat, luck);
    if (copy == null) {
      throw new GameException("copyAsSeenBy() returned null for seat " + seat);
    }
    return copy;
  }

  @Override
  public Root<G, M> copy() {
    return moves.isEmpty() ? this : new TabletopRoot<>(game.copyAsSeenBy(seat, new Luck(0)));
  }

  @Override
  public G state() {
    return game;
  }

  /** A tabletop score is the mover's own. */
  @Override
  public Player mover() {
    return Player.MAX;
  }

  @Override
  public List<M> moves() {
    return moves;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void mixInto(Luck turnsLuck) {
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
      boolean isReal = play == game;
      play = play.play(move);
      if (isReal && play == game) {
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
  public boolean needsRanking() {
    for (int other = 0; other < game.seats(); other++) {
      if (other != seat && game.team(other) == game.team(seat)) {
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
  public M amend(List<M> preferred, Result<M> result, int plies, Allowance allowance) {
    M first = preferred.get(0);
    int turn = needsRanking() ? ownEarlyTurn(first, allowance) : 0;
    if (turn == 0) {
      return first;
    }
    for (M other : preferred.subList(1, preferred.size())) {
      if (teamMovesNext(other, turn, false, allowance)) {
        return isClearlyBetter(first, other, result, allowance) ? first : other;
      }
    }
    return first;
  }

  /** How many plies after {@code move} this seat moves again before its partners; or else 0. */
  private int ownEarlyTurn(M move, Allowance allowance) {
    for (int turn = 1; turn < game.seats(); turn++) {
      if (teamMovesNext(move, turn, true, allowance)) {
        return turn;
      }
    }
    return 0;
  }

  /** Whether, on most deals, the team's next turn is that ply: this seat's own, or a partner's. */
  private boolean teamMovesNext(M move, int turn, boolean own, Allowance allowance) {
    int misses = 0;
    for (int i = 0; i < DEALS && misses <= DEALS - MOST_DEALS; i++) {
      G play = deal().play(move);
      int ply = 1;
      for (; allowance.take() && ply < turn && !play.isOver() && !isTeamsTurn(play); ply++) {
        play = play.play(anyMove(play));
      }
      boolean isHit = ply == turn && !play.isOver() && isTeamsTurn(play);
      misses += isHit && (play.seatToMove() == seat) == own && !allowance.isSpent() ? 0 : 1;
    }
    return misses <= DEALS - MOST_DEALS;
  }

  private boolean isTeamsTurn(G play) {
    int mover = play.seatToMove();
    return mover != TabletopGame.CHANCE && play.team(mover) == play.team(seat);
  }

  private boolean isClearlyBetter(M move, M other, Result<M> result, Allowance allowance) {
    Line<M> one = Turn.lineOf(move, result);
    Line<M> two = Turn.lineOf(other, result);
    double lead = one.score().value() - two.score().value();
    if (lead <= 0) {
      return false;
    }
    double variance = variance(List.of(move, other), allowance);
    double weight = 1.0 / Math.max(1, one.visits()) + 1.0 / Math.max(1, two.visits());
    return lead > CLEAR_LEAD * Math.sqrt(variance * weight);
  }

  /** The pooled variance of the payoff in random play after each move: infinite if unknown. */
  private double variance(List<M> firsts, Allowance allowance) {
    double[] means = new double[firsts.size()];
    double squares = 0;
    int degrees = 0;
    for (int count = 1; count <= PLAYOUTS && !allowance.isSpent(); count++) {
      for (int i = 0; i < means.length; i++) {
        G play = deal().play(firsts.get(i));
        while (allowance.take() && !play.isOver()) {
          play = play.play(anyMove(play));
        }
        if (play.isOver()) { // Welford's method
          double step = play.payoff(seat) - means[i];
          means[i] += step / count;
          squares += step * (play.payoff(seat) - means[i]);
          degrees += count > 1 ? 1 : 0;
        }
      }
    }
    return degrees == 0 ? Double.POSITIVE_INFINITY : squares / degrees;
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
