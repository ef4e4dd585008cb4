package io.github.secateur;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The answer of a search.
 *
 * @param <M> the type of a move
 * @param score the root's value for MAX; 0 if the search was stopped before it completed a depth
 * @param ranking the best move, or as many as {@link Limits#ranking} asked for: best first. Empty
 *     if the root is over or is a chance node.
 * @param depth the last depth completed; after a search with no limit, one that is enough to see
 *     the answer
 * @param stopReason why the search went no deeper
 * @param estimate false if the score and the move are minimax's at this depth, as they always are
 *     from {@link AlphaBeta} once it has {@link #searched}. A win or a loss in an estimate is still
 *     certain, but may come sooner than it says.
 * @param nodes the positions visited
 * @param leaves the positions scored, by the evaluator or by the rules; the playouts of {@link
 *     MonteCarlo}
 * @param elapsed the time taken
 */
public record Result<M>(
    Score score,
    List<Line<M>> ranking,
    int depth,
    StopReason stopReason,
    boolean estimate,
    long nodes,
    long leaves,
    Duration elapsed) {

  /** Copies the ranking. */
  public Result {
    ranking = List.copyOf(ranking);
  }

  /** The move to play. Empty only if the root is over or is a chance node. */
  public Optional<M> move() {
    return ranking.isEmpty() ? Optional.empty() : Optional.of(ranking.get(0).move());
  }

  /** The best line, which starts with {@link #move}. See {@link Line#moves}. */
  public List<M> line() {
    return ranking.isEmpty() ? List.of() : ranking.get(0).moves();
  }

  /** Whether the search proved that no deeper one would change the score or the move. */
  public boolean solved() {
    return stopReason == StopReason.SOLVED;
  }

  /** False if there was no time to search, so that the move is only the best at a first look. */
  public boolean searched() {
    return depth > 0 || solved();
  }

  /** The speed of the search; 0 if no time passed. */
  public long nodesPerSecond() {
    return elapsed.isZero() ? 0 : (long) (nodes * 1e9 / elapsed.toNanos());
  }

  @Override
  public String toString() {
    String moves = line().stream().map(String::valueOf).collect(Collectors.joining(" "));
    return String.format(
        Locale.ROOT,
        "%s, score %s%s (%s, %,d nodes, %,d leaves, %.1f ms)",
        move().map(move -> "move " + move).orElse("no move"),
        score,
        line().size() > 1 ? ", line " + moves : "",
        solved()
            ? "solved"
            : !searched() ? "unsearched" : (estimate ? "estimate, depth " : "depth ") + depth,
        nodes,
        leaves,
        elapsed.toNanos() / 1e6);
  }
}
