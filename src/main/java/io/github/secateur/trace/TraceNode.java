package io.github.secateur.trace;

import io.github.secateur.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A place in the tree that a search walked: the end of one line of moves from the root.
 *
 * <p>Nodes are equal only if they are the same object. A position that is reached by two lines is
 * two nodes, and each depth of a deepening search has a tree of its own.
 *
 * @param <M> the type of a move
 */
public final class TraceNode<M> {
  private final @Nullable TraceNode<M> parent;
  private final @Nullable M move;
  private final double weight;
  private final int ply;

  /** The move in words, written when it was listed: it may refer to pieces that move later. */
  final String label;

  /** How many nodes of the trace have each label, if labels are names. */
  final Map<String, Integer> uses;

  // Filled in by the recorder.
  @Nullable Player player;
  List<TraceNode<M>> children = List.of();
  Interval known = Interval.UNKNOWN;

  TraceNode(@Nullable TraceNode<M> parent, @Nullable M move, String label, double weight) {
    this.parent = parent;
    this.move = move;
    this.label = label;
    this.weight = weight;
    this.ply = parent == null ? 0 : parent.ply + 1;
    this.uses = parent == null ? new HashMap<>() : parent.uses;
  }

  /** The node above; empty for the root. */
  public Optional<TraceNode<M>> parent() {
    return Optional.ofNullable(parent);
  }

  /** The nodes below, in the game's order; none if the search never expanded this one. */
  public List<TraceNode<M>> children() {
    return children;
  }

  /** The move that leads here; empty for the root. */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  /** The moves that lead here from the root. */
  public List<M> moves() {
    return List.copyOf(line(node -> Objects.requireNonNull(node.move)));
  }

  /** The number of {@link #moves}. */
  public int ply() {
    return ply;
  }

  /** Whose turn it is; empty if the search never came here. */
  public Optional<Player> player() {
    return Optional.ofNullable(player);
  }

  /** The weight of the {@link #move} if chance made it, otherwise 1. */
  public double weight() {
    return weight;
  }

  /**
   * Its name in a {@code GameTree}, if no other node in the trace has it. Otherwise {@code root},
   * or its moves, as in {@code [4 5]}.
   */
  public String name() {
    boolean isName = parent == null || uses.getOrDefault(label, 0) == 1;
    return isName ? label : "[" + String.join(" ", line(node -> node.label)) + "]";
  }

  private <T> Deque<T> line(Function<TraceNode<M>, T> part) {
    Deque<T> line = new ArrayDeque<>();
    for (TraceNode<M> at = this; at.parent != null; at = at.parent) {
      line.push(part.apply(at));
    }
    return line;
  }

  @Override
  public String toString() {
    return name();
  }
}
