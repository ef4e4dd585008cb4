package io.github.secateur.internal.tree;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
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
import org.jspecify.annotations.Nullable;

/** Walks a game as minimax does, and writes down what it sees as a tree. */
public final class Capture<S, M> {
  private static final int MAX_NODES = 5_000_000;
  private static final int SHOWN_MOVES = 24;

  private final GameCursor<S, M> game;
  private final @Nullable String treeName;
  private final int depth;
  private final Evaluator<S> evaluator;
  private final List<String> path = new ArrayList<>();
  private final Map<Visit, Subtree> captured = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>(); // One copy of each name.
  private int nodes = 1;

  /** Mirror images may share a key but not their moves, so a position must also print the same. */
  private record Visit(long key, String text, Player player, Player turn, int plies) {}

  /** {@code treeName} is the name of a root that is itself a tree, and otherwise null. */
  public Capture(
      GameCursor<S, M> game, int depth, Evaluator<S> evaluator, @Nullable String treeName) {
    this.treeName = treeName;
    this.game = game;
    this.depth = Limits.depth(depth).maxDepth().getAsInt();
    this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
  }

  public TreeNode tree() {
    Subtree top = subtree(Player.MAX, 0);
    Range range = top.has(Subtree.CHANCE) ? game.range() : null;
    if (Range.UNBOUNDED.equals(range)) {
      throw fault("The game has chance, so it must override range() with a finite one,");
    }
    Player first = game.player() == Player.MIN ? Player.MIN : Player.MAX;
    return TreeNode.root(top, treeName, first, range, !captured.isEmpty());
  }

  /** {@code turn} is the player that the tree would assume here. Chance counts as no ply. */
  private Subtree subtree(Player turn, int plies) {
    Outcome outcome = game.outcome();
    if (outcome.isOver()) {
      return new Leaf(outcome.value() + 0.0, outcome.winner().orElse(null));
    }
    MoveList moves = new MoveList();
    if (plies < depth || game.player() == Player.CHANCE || !game.mayStandPat(plies - depth)) {
      game.moves(moves);
      return sharedFork(moves, null, turn, plies);
    }
    double value = evaluator.evaluate(game.state());
    if (Double.isNaN(value)) {
      throw fault("The evaluator returned NaN");
    }
    game.noisyMoves(moves, plies - depth);
    return moves.size() == 0 ? Leaf.of(value) : sharedFork(moves, Leaf.of(value), turn, plies);
  }

  private Subtree sharedFork(MoveList moves, @Nullable Leaf standPat, Player turn, int plies) {
    if (game.key() == GameState.NO_KEY) {
      return fork(moves, standPat, turn, plies);
    }
    // A tree's key says all about a node, and its text may be huge.
    String text = treeName != null ? "" : game.state().toString();
    Visit visit = new Visit(game.key(), text, game.player(), turn, plies);
    Subtree subtree = captured.get(visit);
    if (subtree == null) {
      subtree = fork(moves, standPat, turn, plies);
      captured.put(visit, subtree);
    }
    return subtree;
  }

  private Fork fork(MoveList moves, @Nullable Leaf standPat, Player turn, int plies) {
    checkSize(moves.size());
    Player player = game.player();
    boolean chance = player == Player.CHANCE;
    Draft fork = new Draft();
    if (standPat != null) {
      fork.add("stand pat", standPat);
    }
    for (int move : moves.toList()) {
      String name = spellings.computeIfAbsent(String.valueOf(game.move(move)), same -> same);
      path.add(name);
      while (fork.places.containsKey(name)) {
        name += " (" + (fork.children.size() + 1) + ")";
      }
      game.play(move);
      try {
        fork.add(name, chance ? subtree(turn, plies) : subtree(player.opponent(), plies + 1));
      } finally {
        game.undo(move);
      }
      path.remove(path.size() - 1);
    }
    if (chance) {
      fork.weights = Weights.scaled(moves.toList().stream().mapToDouble(this::weight).toArray());
    }
    fork.turn = chance || player == turn ? null : player;
    fork.noisy = !chance && plies >= depth;
    return new Fork(fork);
  }

  private double weight(int move) {
    double weight = game.weight(move);
    if (!Double.isFinite(weight) || weight <= 0) {
      throw fault("The chance move " + game.move(move) + " has the weight " + weight);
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
    String moves = String.join(" ", path.subList(0, Math.min(SHOWN_MOVES, path.size())));
    return new GameException(
        cause
            + (path.isEmpty() ? " at the root" : " after the moves " + moves)
            + (path.size() > SHOWN_MOVES ? " ..." : "."));
  }
}
