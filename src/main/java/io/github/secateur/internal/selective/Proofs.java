package io.github.secateur.internal.selective;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.negamax.Worker;
import java.util.Arrays;

/**
 * The wins that a searcher has announced, kept apart from its tables so that later moves can go on
 * with them. A proof is a {@link WinLog}, and its leaves are wins that one ply or a hint shows.
 */
final class Proofs {
  static final long UNPROVED = -Scores.OPEN;

  private final WinLog announced = new WinLog();
  private final Replay replay = new Replay(announced);

  /** The plies of the last win announced, or 0. */
  private int promisedPlies;

  /** Keeps the proof that the root's mover wins within so many plies. */
  void keep(Game<?> game, Setup setup, int plies) {
    promisedPlies = Math.min(plies, Limits.MAX_PLIES);
    Frame root = new Frame(null);
    root.setPlayer(game.position().player());
    game.listRootMoves(root.moves);
    boolean isKept = false;
    for (int index = 0; index < root.moves.size() && !isKept; index++) {
      isKept = winAfter(game, root, index, announced, setup) >= Scores.win(plies);
    }
    if (!isKept) {
      announced.beginSearch();
      announced.addAll(setup.wins(), plies - 1);
    }
    if (game.position().key() == GameState.NO_KEY) {
      replay.prepare(game, root, setup.tables().rootPathHash(), promisedPlies);
    }
  }

  /**
   * The mover's win after each root move, or {@link #UNPROVED}. The likeliest is first in order.
   */
  long[] recall(Worker lead, int[] order, Setup setup) {
    long[] scores = new long[order.length];
    Arrays.fill(scores, UNPROVED);
    if (promisedPlies == 0) {
      return scores;
    }
    try {
      WinLog log = announced;
      if (lead.position.key() == GameState.NO_KEY) {
        replay.into(setup, lead);
        log = setup.wins();
      }
      long best = UNPROVED;
      for (int index : order) {
        scores[index] = winAfter(lead.game, lead.root, index, log, setup);
        best = Math.max(best, scores[index]);
      }
      // A hint that the mover wins names no move, so that takes a search.
      long stated =
          statedWin(
              lead.position, 0, lead.root.side, Math.min(promisedPlies, SelectiveRun.MOST_DEPTH));
      for (int i = 0; i < order.length && best < stated; i++) {
        best =
            lead.valueAfter(lead.root, order[i], Scores.plies(stated) - 1, stated - 1, stated)
                .score;
        scores[order[i]] = best >= stated ? best : scores[order[i]];
      }
    } catch (NoEvaluationException offTheProof) {
      // What was found so far stands.
    } finally {
      lead.backUpToRoot();
    }
    return scores;
  }

  /** The score of a root move that wins at once, or leads to a win that is logged or stated. */
  private long winAfter(Game<?> game, Frame root, int index, WinLog log, Setup setup) {
    Position position = game.position();
    Player mover = position.player();
    long pathHash = Replay.pathHashAfter(game, root, index, setup.tables().rootPathHash());
    position.play(root.moves.get(index));
    try {
      if (position.outcome().isOver()) {
        return position.outcome().isWinFor(mover) ? Scores.win(1) : UNPROVED;
      }
      long key = position.key();
      long hash = key == GameState.NO_KEY ? pathHash : Worker.keyHash(key, position.player());
      int plies = log.plies(hash, root.side);
      long stated = statedWin(position, 1, root.side, promisedPlies);
      return plies > 0 ? Math.max(stated, Scores.win(plies + 1)) : stated;
    } finally {
      position.undo(root.moves.get(index));
    }
  }

  /** The quickest win for this side, by {@code lastPly}, that a position at {@code ply} states. */
  static long statedWin(Position position, int ply, int winner, int lastPly) {
    KnownBounds known = new KnownBounds(/* allowsChance= */ true); // So that only wins count.
    for (int plies = 1; ply + plies <= lastPly; plies++) {
      known.reset(plies, ply);
      known.ask(winner, Scores.win(ply + plies));
      position.bounds(known);
      known.resolve(winner);
      if (Scores.isWin(known.lower)) {
        return known.lower;
      }
    }
    return UNPROVED;
  }
}
