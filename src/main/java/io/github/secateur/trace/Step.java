package io.github.secateur.trace;

import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a search did, and what it knew once it had done it: never anything that it found
 * out later. Values are for MAX, with plies counted from the root.
 *
 * @param <M> the type of a move
 */
public final class Step<M> {
  /** What a step does to its {@link #node}. */
  public enum Action {
    /** Lists its moves. */
    EXPAND,
    /** Scores it, by the rules or by the evaluator. */
    EVALUATE,
    /** Leaves it unsearched, for a {@link #reason}. */
    PRUNE,
    /** Picks the root's move to it, which completes a depth. */
    CHOOSE
  }

  /** Why a node is pruned. A textbook search has only the first two reasons. */
  public enum Reason {
    /** Its parent is already worth beta or more. */
    AT_LEAST_BETA,
    /** Its parent is already worth alpha or less. */
    AT_MOST_ALPHA,
    /** Enough is known of it without a search: from the cache, the game's hints or its ply. */
    ALREADY_KNOWN,
    /** The game says that the move loses too soon to matter. */
    RULED_OUT,
    /** This pass over the root does not ask about the move, or an earlier one has settled it. */
    NOT_NEEDED
  }

  /**
   * The comparison behind a cutoff.
   *
   * @param bound what is proved of the pruned node's parent
   * @param atLeast true if {@code bound >= limit}, which is beta; false if {@code bound <= limit},
   *     which is alpha
   * @param limit the end of the window that the bound has reached
   */
  public record Comparison(Score bound, boolean atLeast, Score limit) {
    /** Such as {@code 8 >= 2}. */
    @Override
    public String toString() {
      return Narrator.number(bound) + (atLeast ? " >= " : " <= ") + Narrator.number(limit);
    }
  }

  /**
   * What is known of one node at one step.
   *
   * @param <M> the type of a move
   * @param node the node
   * @param value contains the node's minimax value at the step's {@link #depth}
   */
  public record Fact<M>(TraceNode<M> node, Interval value) {
    /** Such as {@code B is at most 3}. */
    @Override
    public String toString() {
      return node + " is " + value;
    }
  }

  /** The action, with the parts that only some actions have. */
  record Deed(
      Action action,
      @Nullable Score score,
      @Nullable Reason reason,
      @Nullable Comparison comparison) {}

  private final @Nullable Step<M> previous;
  private final int number;
  private final int depth;
  private final Deed deed;
  private final Branch<M> branch;
  private final Interval window;

  Step(@Nullable Step<M> previous, int depth, Deed deed, Branch<M> branch, Interval window) {
    this.previous = previous;
    this.number = previous == null ? 1 : previous.number + 1;
    this.depth = depth;
    this.deed = deed;
    this.branch = branch;
    this.window = window;
  }

  /** Its place in the trace, from 1. */
  public int number() {
    return number;
  }

  /** The depth being searched; empty in a search to the end of the game. */
  public OptionalInt depth() {
    return depth == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /** What was done. */
  public Action action() {
    return deed.action();
  }

  /** The node to which it was done. */
  public TraceNode<M> node() {
    return branch.node();
  }

  /**
   * The value at or below which nothing matters here; empty while undefined. In a textbook search
   * without chance, it is the best that MAX is sure of along the path to the root.
   */
  public Optional<Score> alpha() {
    return window.atLeast();
  }

  /** The value at or above which nothing matters here: MIN's counterpart of {@link #alpha}. */
  public Optional<Score> beta() {
    return window.atMost();
  }

  /**
   * The score evaluated or chosen. A node that is evaluated and then expanded is at or past the
   * horizon, and this is its score for standing pat.
   */
  public Optional<Score> score() {
    return Optional.ofNullable(deed.score());
  }

  /** Why the node was pruned, if it was. */
  public Optional<Reason> reason() {
    return Optional.ofNullable(deed.reason());
  }

  /** The comparison behind {@link Reason#AT_LEAST_BETA} or {@link Reason#AT_MOST_ALPHA}. */
  public Optional<Comparison> comparison() {
    return Optional.ofNullable(deed.comparison());
  }

  /**
   * What is now known of each node from the root to this step's. Each call works it out anew, in
   * time that grows with the path and with the outcomes of the chance nodes on it.
   */
  public List<Fact<M>> path() {
    List<Fact<M>> path = new ArrayList<>();
    Interval value = Interval.UNKNOWN;
    for (Branch<M> at = branch; at != null; at = at.above()) {
      value = at.given(value);
      path.add(new Fact<>(at.node(), value));
    }
    Collections.reverse(path);
    return Collections.unmodifiableList(path);
  }

  /** The facts on the {@link #path} that the step before did not have, deepest first. */
  public List<Fact<M>> learned() {
    List<Fact<M>> before = previous == null ? List.of() : previous.path();
    List<Fact<M>> learned = new ArrayList<>();
    for (Fact<M> fact : path()) {
      int ply = fact.node().ply();
      boolean old = ply < before.size() && before.get(ply).equals(fact);
      if (!old && !fact.value().equals(Interval.UNKNOWN)) {
        learned.add(fact);
      }
    }
    Collections.reverse(learned);
    return Collections.unmodifiableList(learned);
  }

  /** Whether the step before pruned a sibling by the same comparison. */
  boolean repeatsCutoff() {
    return previous != null
        && previous.deed.equals(deed)
        && previous.node().parent().equals(node().parent());
  }

  /** The step in words, on one line: {@code Evaluate I = 1. D is exactly 2, so B is at most 2.} */
  @Override
  public String toString() {
    return Narrator.sentence(this);
  }
}
