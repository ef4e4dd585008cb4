package io.github.secateur.internal.selective;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.table.Entry;
import io.github.secateur.internal.table.SharedTable;
import io.github.secateur.internal.table.Tables;

/**
 * One thread's use of the shared table. A position has one entry, which serves every lesser depth
 * too. Wins are stored as plies from the position, which may be met again at another ply.
 */
final class Transpositions {
  private final SharedTable table;
  private final WinLog wins;

  /** Not the solver's era, so the two share proofs and no other bounds. */
  private final int era;

  Transpositions(Tables tables) {
    this.table = tables.shared();
    this.wins = Proofs.logOf(tables);
    this.era = ~tables.era();
  }

  Entry probe(Frame node, long hash, int depth) {
    Entry found = node.cached;
    found.clear(Scores.OPEN);
    table.probeDeeper(hash, depth, era, found);
    found.lower = Scores.sooner(found.lower, -node.ply);
    found.upper = Scores.sooner(found.upper, -node.ply);
    return found;
  }

  /** Stores what a search of {@code work} nodes in this window found. */
  void store(Frame node, long hash, int depth, Value value, long alpha, long beta, long work) {
    long score = Scores.sooner(value.score, node.ply);
    long open = Scores.sooner(Scores.OPEN, node.ply);
    long lower = value.score > alpha ? score : -open;
    long upper = value.score < beta ? score : open;
    int holdsFrom = value.holdsFrom;
    if (holdsFrom >= Value.ONE_DEPTH && (Scores.isWin(lower) || Scores.isLoss(upper))) {
      // However it was found, a win is true within its plies, though it may come sooner.
      holdsFrom = Scores.plies(score);
      lower = score > 0 ? score : -open;
      upper = score > 0 ? open : score;
    }
    table.storeDeepest(
        hash, depth, lower, upper, Entry.info(depth, holdsFrom, node.best), era, work);
    wins.note(node, hash, Scores.sooner(lower, -node.ply), Scores.sooner(upper, -node.ply));
    node.took(work);
  }
}
