package io.github.secateur.internal.ismcts;

import io.github.secateur.Line;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Ranks the root's moves by their visits in all the threads' trees. */
final class Ranking {
  private static final Comparator<Entry> WORST_FIRST =
      Comparator.<Entry>comparingLong(entry -> entry.total.visits)
          .thenComparingDouble(entry -> entry.total.mean);

  private record Entry(int move, Branch total) {}

  private Ranking() {}

  /** The best {@code count} lines. A move that was never played has the least of the scores. */
  static <M> List<Line<M>> of(Root<?, M> root, List<Tree> trees, int count) {
    List<Entry> entries = new ArrayList<>();
    for (int move = 0; move < root.moves().size(); move++) {
      Branch total = new Branch(root.seat());
      for (Tree tree : trees) {
        tree.addTo(total, move);
      }
      entries.add(new Entry(move, total));
    }
    entries.sort(WORST_FIRST.reversed());
    preferFinishing(entries);

    List<Line<M>> lines = new ArrayList<>();
    double least = entries.get(0).total.mean;
    for (Entry entry : entries.subList(0, Math.min(count, entries.size()))) {
      double payoff = entry.total.visits > 0 ? entry.total.mean : least;
      least = Math.min(least, payoff);
      Score score = Score.of(payoff / Playout.SCALE);
      lines.add(new Line<>(score, List.of(root.moves().get(entry.move)), entry.total.visits));
    }
    return lines;
  }

  /** A move that ends the game for all that the leader can expect leaves nothing to go wrong. */
  private static void preferFinishing(List<Entry> entries) {
    Branch leader = entries.get(0).total;
    for (int rank = 1; rank < entries.size() && leader.surePayoff == Branch.GOES_ON; rank++) {
      Branch other = entries.get(rank).total;
      if (other.visits > 0 && other.surePayoff >= leader.mean) {
        entries.add(0, entries.remove(rank));
        return;
      }
    }
  }
}
