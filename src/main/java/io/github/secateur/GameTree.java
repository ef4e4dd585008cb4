package io.github.secateur;

import io.github.secateur.internal.tree.Capture;
import io.github.secateur.internal.tree.Parser;
import io.github.secateur.internal.tree.Printer;
import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.TreeNode;
import io.github.secateur.internal.tree.Weights;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game tree written out in full: {@linkplain #parse(String) parsed}, {@linkplain #of(GameTree...)
 * built in code}, or {@linkplain #capture captured} from a game. Immutable.
 *
 * <p>A move is the child's name. Nodes with no name get A, B, C ... Z, AA by their place, breadth
 * first. The root is MAX and levels alternate, unless a node says otherwise. A chance node takes no
 * turn: its children belong to the player who would have moved in its place.
 *
 * <p>A tree may be {@link Limits#MAX_PLIES} deep and have 25 million nodes, a shared subtree
 * counting once. What breaks a rule is refused with an {@link IllegalArgumentException}.
 */
public final class GameTree implements Node<GameTree, String> {
  private final TreeNode node;

  private GameTree(TreeNode node) {
    this.node = node;
  }

  /**
   * Reads a tree in any of these forms, where {@code #} starts a comment:
   *
   * <ul>
   *   <li>nested lists: {@code [[4, 7], [2, 9]]} or {@code ((4 7) (2 9))}
   *   <li>named lists: {@code ['A', ['B', ('D', 4), ('E', 7)], ('C', 2)]}
   *   <li>the leaves of a binary tree: {@code 4 7 2 9}
   *   <li>one node a line, where a name used twice is shared: {@code a: [b, c]}, {@code b=9: [c,
   *       5]}, {@code c=4}
   *   <li>Python dicts of children and of leaves, JSON objects with {@code children}, {@code value}
   *       and {@code name}, or an indented outline
   * </ul>
   *
   * <p>A declaration around it, such as {@code int t[2][2] = ...;}, is skipped. A leaf is a number,
   * {@code inf}, {@code -inf}, {@code win} or {@code loss}. {@code max[...]} and {@code min[...]}
   * name a node's player, and {@code chance[1/4: 8, 3/4: 0]} is a chance node.
   *
   * @throws IllegalArgumentException with the line, the column and the cause of a mistake, or with
   *     both readings of text that could stand for two different trees
   */
  public static GameTree parse(String text) {
    return parse(text, Player.MAX);
  }

  /** Reads a tree in which {@code first} moves first, unless the text names the root's player. */
  public static GameTree parse(String text, Player first) {
    return new GameTree(Parser.parse(text, maxOrMin(first), Parser.ANY_BRANCHING));
  }

  /**
   * Reads a tree in which every inner node has {@code branching} children, such as one given by its
   * leaves alone, with or without brackets around them.
   */
  public static GameTree parse(String text, Player first, int branching) {
    if (branching < 2) {
      throw new IllegalArgumentException("The branching must be 2 or more, not " + branching);
    }
    return new GameTree(Parser.parse(text, maxOrMin(first), branching));
  }

  /**
   * Writes out all that {@link Minimax} would see of a game at this depth, so that searching the
   * tree gives the same score and move. Each node is named after its move, and positions at the
   * horizon become leaves. For a {@link Position}, pass its {@link Snapshot}.
   *
   * @throws IllegalArgumentException if that takes more than 5 million nodes
   */
  public static <N extends Node<N, M>, M> GameTree capture(
      N root, int depth, Evaluator<N> evaluator) {
    String name = root instanceof GameTree tree ? tree.name() : null;
    return new GameTree(new Capture<>(GameCursor.of(root), depth, evaluator, name).tree());
  }

  /** Writes out a board's game as {@link #capture(Node, int, Evaluator)} does a node's. */
  public static <B extends MutableBoard<M>, M> GameTree capture(
      B root, int depth, Evaluator<B> evaluator) {
    return new GameTree(new Capture<>(GameCursor.of(root), depth, evaluator, null).tree());
  }

  /** A finished game with these points for MAX: any number but NaN. */
  public static GameTree leaf(double value) {
    return new GameTree(TreeNode.root(Leaf.of(value)));
  }

  /** A finished game that MAX has won. */
  public static GameTree win() {
    return new GameTree(TreeNode.root(Leaf.WIN));
  }

  /** A finished game that MAX has lost. */
  public static GameTree loss() {
    return new GameTree(TreeNode.root(Leaf.LOSS));
  }

  /** A node whose children are these leaves. */
  public static GameTree of(double... leaves) {
    Draft fork = new Draft();
    Arrays.stream(leaves).forEach(leaf -> fork.add(null, Leaf.of(leaf)));
    return new GameTree(TreeNode.root(new Fork(fork)));
  }

  /** A node with these children. An object that is used in several places is a shared subtree. */
  public static GameTree of(GameTree... children) {
    return of(Arrays.asList(children));
  }

  /** A node with these children. */
  public static GameTree of(List<GameTree> children) {
    Draft fork = new Draft();
    children.forEach(child -> fork.add(child.node.givenName, child.node.subtree));
    return new GameTree(TreeNode.root(new Fork(fork)));
  }

  /** This tree with a name for its root: any text that no sibling has. */
  public GameTree named(String name) {
    return new GameTree(node.rebuilt(node.subtree, Objects.requireNonNull(name, "name")));
  }

  /** This tree with MAX or MIN to move at its root, wherever it hangs. Levels alternate below. */
  public GameTree withPlayer(Player player) {
    return changed("player", fork -> fork.turn = maxOrMin(player));
  }

  /** This tree with a {@link #value} for its root, for when a search stops there. */
  public GameTree withValue(double value) {
    return changed("second value", fork -> fork.setValue(Leaf.of(value).value()));
  }

  /**
   * This tree with a chance node as its root.
   *
   * @param weights one for each child: shares that add up to 1, or whole numbers as ratios
   */
  public GameTree withWeights(double... weights) {
    if (node.subtree.size() > 0 && weights.length != node.subtree.size()) {
      throw new IllegalArgumentException(
          "There are " + weights.length + " weights for " + node.subtree.size() + " children");
    }
    return changed("weights", fork -> fork.weights = Weights.checked(weights.clone(), true));
  }

  /** This tree with a {@link #range} of its own, which is lost if it is put in a larger tree. */
  public GameTree withRange(Range range) {
    Objects.requireNonNull(range, "range");
    return new GameTree(TreeNode.root(node.subtree, node.givenName, node.turn, range, true));
  }

  private GameTree changed(String what, Consumer<Draft> change) {
    if (!(node.subtree instanceof Fork fork)) {
      throw new IllegalArgumentException("A leaf has no " + what);
    }
    Draft draft = fork.toDraft();
    change.accept(draft);
    return new GameTree(node.rebuilt(new Fork(draft), node.givenName));
  }

  /** The name given to this node, or else its automatic one. */
  public String name() {
    return node.name();
  }

  /** Whether this node has a {@link #value}: it is a leaf, or was given one. */
  public boolean hasValue() {
    return !Double.isNaN(node.subtree.value());
  }

  /**
   * What this node is worth at the horizon, so {@code GameTree::value} is a tree's evaluator. A
   * leaf has its own value, which is infinite for a win or a loss.
   *
   * @throws NoEvaluationException naming this node, if it has no value
   */
  public double value() {
    if (!hasValue()) {
      String name = Printer.quoted(name());
      throw new NoEvaluationException(
          ("The search stops at node " + name + ", which has no value.")
              + (" Give it one, as in " + name + "=5: [...], or search deeper."));
    }
    return node.subtree.value();
  }

  @Override
  public Player player() {
    return node.subtree instanceof Fork fork && fork.weights != null ? Player.CHANCE : node.turn;
  }

  @Override
  public Outcome outcome() {
    return node.subtree instanceof Leaf leaf ? leaf.outcome() : Outcome.undecided();
  }

  /** The names of the children, from the left. */
  @Override
  public List<String> moves() {
    return new Moves();
  }

  @Override
  public GameTree play(String move) {
    return new GameTree(node.child(node.placeOf(move)));
  }

  @Override
  public double weight(String move) {
    int place = node.placeOf(move);
    return node.subtree instanceof Fork fork && fork.weights != null ? fork.weights[place] : 1;
  }

  /** False only at a node marked {@code noisy}, which is how a captured tree keeps quiescence. */
  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return !(node.subtree instanceof Fork fork && fork.noisy);
  }

  /** Only a shared subtree has a key, and no node of another tree has the same. */
  @Override
  public long key() {
    return node.isShared() ? node.key() : NO_KEY;
  }

  /**
   * The range that the whole tree declares, if any. Otherwise, in a tree with chance, it runs from
   * the least to the greatest number anywhere in the tree. If that leaves no room between a win and
   * a loss, it is 1 to either side of the only number, or of 0.
   */
  @Override
  public Range range() {
    return node.range();
  }

  /**
   * Whether {@code other} is a tree with the same names, players, values and weights from here
   * down, and the same range if there is chance. What is shared makes no difference.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameTree that && node.equals(that.node);
  }

  @Override
  public int hashCode() {
    return node.hashCode();
  }

  /** The tree from here down, in a form that {@link #parse(String)} reads as an equal tree. */
  @Override
  public String toString() {
    return Printer.print(node);
  }

  private static Player maxOrMin(Player player) {
    if (player != Player.MAX && player != Player.MIN) {
      throw new IllegalArgumentException("The player must be MAX or MIN, not " + player);
    }
    return player;
  }

  /** Makes each name only when it is asked for. */
  private final class Moves extends AbstractList<String> implements RandomAccess {
    @Override
    public int size() {
      return node.subtree.size();
    }

    @Override
    public String get(int place) {
      if (place < 0 || place >= size()) {
        throw new IndexOutOfBoundsException("No move " + place + " in a list of " + size());
      }
      return node.child(place).name();
    }
  }
}
