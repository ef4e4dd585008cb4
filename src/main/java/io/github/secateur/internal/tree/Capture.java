package io.github.secateur.internal.tree;

import io.github.secateur.Evaluator;
import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks a game as minimax does, and writes down what it sees as a tree. */
public final class Capture<N extends Node<N, M>, M> {
  private static final int MAX_NODES = 5_000_000;
  private static final int SHOWN_MOVES = 24;

  private final int depth;
  private final Evaluator<N> evaluator;
  private final Function<N, String> look;
  private final List<M> path = new ArrayList<>();
  private final Map<Visit, Subtree> captured = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>(); // One copy of each name.
  private int nodes = 1;

  /** Mirror images may share a key but not their moves, so a position must also look the same. */
  private record Visit(long key, String look, Player player, Player turn, int spent) {}

  /** {@code look} is a position's text. */
  public Capture(int depth, Evaluator<N> evaluator, Function<N, String> look) {
    this.look = look;
    this.depth = Limits.depth(depth).maxDepth().getAsInt();
    this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
  }

  public TreeNode tree(N root, @Nullable String name) {
    Subtree top = subtree(root, Player.MAX, 0);
    Range range = top.has(Subtree.CHANCE) ? root.range() : null;
    if (Range.UNBOUNDED.equals(range)) {
      throw fault("The game has chance, so it must override range() with a finite one,");
    }
    Player first = root.player() == Player.MIN ? Player.MIN : Player.MAX;
    return TreeNode.root(top, name, first, range, !captured.isEmpty());
  }

  /** {@code turn} is the player that the tree would assume here. */
  private Subtree subtree(N node, Player turn, int spent) {
    Outcome outcome = node.outcome();
    if (outcome.isOver()) {
      return new Leaf(outcome.value() + 0.0, outcome.winner().orElse(null));
    }
    if (spent < depth || node.player() == Player.CHANCE || !node.mayStandPat(spent - depth)) {
      return sharedFork(node, node.moves(), null, turn, spent);
    }
    double value = evaluator.evaluate(node);
    if (Double.isNaN(value)) {
      throw fault("The evaluator returned NaN");
    }
    List<M> noisy = node.noisyMoves(spent - depth);
    return noisy.isEmpty() ? Leaf.of(value) : sharedFork(node, noisy, Leaf.of(value), turn, spent);
  }

  private Subtree sharedFork(N node, List<M> moves, @Nullable Leaf pat, Player turn, int spent) {
    if (node.key() == GameState.NO_KEY) {
      return fork(node, moves, pat, turn, spent);
    }
    Visit visit = new Visit(node.key(), look.apply(node), node.player(), turn, spent);
    Subtree subtree = captured.get(visit);
    if (subtree == null) {
      subtree = fork(node, moves, pat, turn, spent);
      captured.put(visit, subtree);
    }
    return subtree;
  }

  private Fork fork(N node, List<M> moves, @Nullable Leaf pat, Player turn, int spent) {
    checkSize(moves.size());
    Player player = node.player();
    boolean chance = player == Player.CHANCE;
    Draft fork = new Draft();
    if (pat != null) {
      fork.add("stand pat", pat);
    }
    for (M move : moves) {
      String name = spellings.computeIfAbsent(String.valueOf(move), spelling -> spelling);
      while (fork.places.containsKey(name)) {
        name += " (" + (fork.children.size() + 1) + ")";
      }
      path.add(move);
      Player next = chance ? turn : player.opponent();
      fork.add(name, subtree(node.play(move), next, chance ? spent : spent + 1));
      path.remove(path.size() - 1);
    }
    if (chance) {
      fork.weights = Weights.scaled(moves.stream().mapToDouble(m -> weight(node, m)).toArray());
    }
    fork.turn = chance || player == turn ? null : player;
    fork.noisy = !chance && spent >= depth;
    return new Fork(fork);
  }

  private double weight(N node, M move) {
    double weight = node.weight(move);
    if (!Double.isFinite(weight) || weight <= 0) {
      throw fault("The chance move " + move + " has the weight " + weight);
    }
    return weight;
  }

  private void checkSize(int moves) {
    if (moves == 0) {
      throw fault("The game is undecided but has no moves, not even a pass,");
    }
    if (path.size() >= Limits.MAX_PLIES) {
      throw fault("The game seems never to end: it is still going");
    }
    nodes += moves;
    if (nodes > MAX_NODES) {
      throw new IllegalArgumentException(
          "At depth " + depth + " the game has more than 5 million nodes: capture fewer plies");
    }
  }

  private GameException fault(String cause) {
    String moves =
        path.stream().limit(SHOWN_MOVES).map(String::valueOf).collect(Collectors.joining(" "));
    return new GameException(
        cause
            + (path.isEmpty() ? " at the root" : " after the moves " + moves)
            + (path.size() > SHOWN_MOVES ? " ..." : "."));
  }
}
