package io.github.secateur.internal.selective;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.table.Tables;
import java.util.Arrays;
import java.util.List;

/**
 * The wins that a searcher has announced, kept apart from its tables so that later moves can go on
 * with them. A proof is a {@link WinLog}, and its leaves are wins that one ply or a hint shows.
 */
final class Proofs {
  static final long UNPROVED = -Scores.OPEN;

  private final WinLog announced = new WinLog();

  /** In a game with no key, the positions where the last proof may go on. */
  private List<Replay.Guess> guesses = List.of();

  /** The plies of the last win announced, or 0. */
  private int promisedPlies;

  /** The quickest win at the current root whose proof is in {@link #announced} already. */
  private long kept;

  /** Returns the log for the wins that the new search proves. */
  WinLog beginSearch(Tables tables) {
    kept = UNPROVED;
    logOf(tables).beginSearch();
    return logOf(tables);
  }

  /** The wins behind the proofs that are in these tables. */
  static WinLog logOf(Tables tables) {
    return tables.extra(WinLog.class, WinLog.BYTES, WinLog::new);
  }

  /** Keeps the proof that the root's mover wins within so many plies. */
  void keep(Worker lead, int plies) {
    promisedPlies = Math.min(plies, Limits.MAX_PLIES);
    if (Scores.win(plies) > kept) {
      kept = Scores.win(plies);
      announced.addAll(logOf(lead.setup.tables()), plies - 1);
    }
    if (lead.position.key() == GameState.NO_KEY) {
      guesses = new Replay(lead, announced).guesses();
    }
  }

  /**
   * The mover's win after each root move, or {@link #UNPROVED}. The likeliest is first in order.
   */
  long[] recall(Worker lead, int[] order) {
    long[] scores = new long[order.length];
    Arrays.fill(scores, UNPROVED);
    if (promisedPlies == 0) {
      return scores;
    }
    try {
      boolean hasKey = lead.position.key() != GameState.NO_KEY;
      WinLog log = hasKey ? announced : logOf(lead.setup.tables());
      if (!hasKey) {
        new Replay(lead, announced).tryEach(guesses);
      }
      long best = UNPROVED;
      for (int index : order) {
        scores[index] = winAfter(lead, index, log);
        best = Math.max(best, scores[index]);
      }
      kept = hasKey ? best : UNPROVED;
      // A hint that the mover wins names no move, so that takes a search.
      long stated = statedWin(lead, 0, Math.min(promisedPlies, SelectiveRun.MOST_DEPTH));
      for (int i = 0; i < order.length && best < stated; i++) {
        int depth = Scores.plies(stated) - 1;
        best = lead.valueAfter(lead.root, order[i], depth, stated - 1, stated).score;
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
  private long winAfter(Worker lead, int index, WinLog log) {
    Position position = lead.position;
    Player mover = position.player();
    Frame child = lead.play(lead.root, index);
    long score;
    if (position.outcome().isOver()) {
      score = position.outcome().isWinFor(mover) ? Scores.win(1) : UNPROVED;
    } else {
      child.setPlayer(position.player());
      int plies = log.plies(lead.hash(child, position.key()), lead.root.side);
      score =
          Math.max(plies > 0 ? Scores.win(plies + 1) : UNPROVED, statedWin(lead, 1, promisedPlies));
    }
    lead.undo(lead.root);
    return score;
  }

  /** The quickest win for the root's mover, by {@code lastPly}, that the position at ply states. */
  private static long statedWin(Worker lead, int ply, int lastPly) {
    KnownBounds known = new KnownBounds(/* allowsChance= */ true); // So that only wins count.
    for (int plies = 1; ply + plies <= lastPly; plies++) {
      known.reset(plies, ply);
      known.ask(lead.root.side, Scores.win(ply + plies));
      lead.position.bounds(known);
      known.resolve(lead.root.side);
      if (Scores.isWin(known.lower)) {
        return known.lower;
      }
    }
    return UNPROVED;
  }
}
