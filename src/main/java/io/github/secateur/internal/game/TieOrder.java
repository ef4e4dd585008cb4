package io.github.secateur.internal.game;

import io.github.secateur.Limits;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Which of the root's equally good moves is chosen. That is the first in the game's order, unless
 * the limits {@linkplain Limits#breakingTies break ties}.
 */
public final class TieOrder {
  private final OptionalLong seed;
  private final boolean seesEveryDepth;
  private final List<Integer> bestFirst = new ArrayList<>(0);

  public TieOrder(Budget budget) {
    this.seed = budget.asked().tieSeed();
    // Depths that only prepare for a deeper one are not the same for every algorithm.
    this.seesEveryDepth = budget.wantsEveryAnswer();
  }

  /** Of two equal moves, given by their places in the game's order, the one that is less wins. */
  public int compare(int index, int other) {
    int byPast = bestFirst.isEmpty() ? 0 : Integer.compare(pastRank(index), pastRank(other));
    return byPast != 0 ? byPast : Long.compare(lot(index), lot(other));
  }

  /** Takes in a depth's ranking. A move that is as good as another, and was so sooner, wins. */
  public <T> void ranked(List<T> ranking, Function<T, Integer> indexOf) {
    if (seed.isPresent() && seesEveryDepth) {
      List<Integer> indexes = new ArrayList<>();
      ranking.forEach(move -> indexes.add(indexOf.apply(move)));
      prefer(indexes);
    }
  }

  /** From now on, these moves win their ties, the first above all. */
  public void prefer(List<Integer> indexes) {
    bestFirst.removeAll(new HashSet<>(indexes));
    bestFirst.addAll(0, indexes);
  }

  private int pastRank(int index) {
    int rank = bestFirst.indexOf(index);
    return rank < 0 ? Integer.MAX_VALUE : rank;
  }

  private long lot(int index) {
    return seed.isPresent() ? Hashes.derive(seed.getAsLong(), index) : index;
  }
}
