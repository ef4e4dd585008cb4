package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.MemoryPool;
import java.util.Arrays;

/**
 * One thread's search tree, with all else that the thread keeps between searches. It lies in one
 * array, so that a playout allocates nothing.
 *
 * <p>A node is a number. It has a move and the statistics of its playouts. Once expanded, it also
 * has a block further on in the array: what is certain about its position, and then its children,
 * whose numbers are consecutive. Values and means are MAX's, and plies count from the node.
 */
final class Tree {
  // The words of a node.
  private static final int CODE_AND_BLOCK = 0;
  private static final int VISITS_CLOSED_AND_PRIOR = 1;
  private static final int MEAN = 2;
  private static final int RAVE_OR_WEIGHT = 3;
  private static final int NODE = 4;

  // The words of a block, before its children.
  private static final int IDENTITY = 0;
  private static final int PARENT = 1;
  private static final int UPPER = 2;
  private static final int LOWER = 3;
  private static final int CONFIRMED_IN = 4;
  private static final int SIDE = 5;
  private static final int CHOICE_AND_REPEATS = 6;
  private static final int CHILDREN = 7;
  private static final int HEAD = 8;

  /** The array begins with the block that all unexpanded nodes share. The root comes next. */
  private static final int UNEXPANDED = 0;

  static final int ROOT = HEAD / NODE;
  static final int NONE = -1;

  /** A position that is not over can be won no sooner than this. */
  static final long SOONEST_WIN = Scores.win(1);

  /** More might overflow their sum. */
  static final int MOST_RAVE_RESULTS = 1 << 20;

  // Priors and RAVE results are fixed-point numbers.
  private static final float PRIOR_UNIT = 1 << 13;
  private static final float RAVE_UNIT = 256;
  private static final long CLOSED = 1 << Short.SIZE;
  private static final int VISITS_SHIFT = Short.SIZE + 1;

  private static final int FIRST_WORDS = 1 << 10;
  private static final long NANOS_TO_MOVE_A_WORD = 16;

  final Mast mast = new Mast();
  Scale scale = new Scale(Range.UNBOUNDED);

  /** A depth at which an exact search sees all that the bounds rest on. */
  int horizon;

  private final MemoryPool.Account<?> account;
  private final int mostWords;
  private long[] words;
  private int top = HEAD + NODE;
  private long search;
  private boolean isFull;

  /** A tree of at most these bytes, which takes them all now if {@code isFixed}. */
  Tree(MemoryPool.Account<?> account, long bytes, boolean isFixed) {
    this.account = account;
    this.mostWords = (int) Math.max(top, Math.max(bytes / 2, bytes - Mast.BYTES) / Long.BYTES);
    int length = isFixed ? mostWords : Math.min(mostWords, FIRST_WORDS);
    this.words = MemoryPool.allocate(bytes, () -> new long[length]);
    account.charge((long) length * Long.BYTES + Mast.BYTES);
    words[UNEXPANDED + LOWER] = -SOONEST_WIN;
    words[UNEXPANDED + UPPER] = SOONEST_WIN;
  }

  // Moves and their statistics.

  /** The node's move: see {@link Walk#code}. */
  int code(int node) {
    return (int) (words[node * NODE + CODE_AND_BLOCK] >> Integer.SIZE);
  }

  /** The {@link Mast} slot of the move from a node to its child. */
  int slot(int node, int child) {
    return Mast.slot(code(child), side(node));
  }

  /** Gives a new node its move. */
  void setCode(int node, int code) {
    words[node * NODE + CODE_AND_BLOCK] = (long) code << Integer.SIZE;
  }

  long visits(int node) {
    return words[node * NODE + VISITS_CLOSED_AND_PRIOR] >>> VISITS_SHIFT;
  }

  double mean(int node) {
    return Double.longBitsToDouble(words[node * NODE + MEAN]);
  }

  void visit(int node, double result) {
    words[node * NODE + VISITS_CLOSED_AND_PRIOR] += 1 << VISITS_SHIFT;
    double mean = mean(node) + (result - mean(node)) / visits(node);
    words[node * NODE + MEAN] = Double.doubleToRawLongBits(mean);
  }

  /** Whether enough is certain about the node that its parent has no use for more playouts. */
  boolean isClosed(int node) {
    return (words[node * NODE + VISITS_CLOSED_AND_PRIOR] & CLOSED) != 0;
  }

  void setClosed(int node, boolean closed) {
    setBits(node * NODE + VISITS_CLOSED_AND_PRIOR, CLOSED, closed ? CLOSED : 0);
  }

  /** A bonus for a player's move that has had few visits: above -4, and below 4. */
  float prior(int node) {
    return (short) words[node * NODE + VISITS_CLOSED_AND_PRIOR] / PRIOR_UNIT;
  }

  void setPrior(int node, float prior) {
    setBits(node * NODE + VISITS_CLOSED_AND_PRIOR, 0xFFFF, (int) (prior * PRIOR_UNIT));
  }

  /** How many of the parent's playouts had this move at any later ply. */
  int raveCount(int node) {
    return (int) words[node * NODE + RAVE_OR_WEIGHT];
  }

  /** The sum of those playouts' advantages, for the mover. */
  float raveSum(int node) {
    return (int) (words[node * NODE + RAVE_OR_WEIGHT] >> Integer.SIZE) / RAVE_UNIT;
  }

  void addRave(int node, int times, float advantage) {
    long sumAndCount = ((long) (int) (advantage * RAVE_UNIT) << Integer.SIZE) + 1;
    words[node * NODE + RAVE_OR_WEIGHT] += times * sumAndCount;
  }

  /** Of a chance move. */
  double weight(int node) {
    return Double.longBitsToDouble(words[node * NODE + RAVE_OR_WEIGHT]);
  }

  void setWeight(int node, double weight) {
    words[node * NODE + RAVE_OR_WEIGHT] = Double.doubleToRawLongBits(weight);
  }

  // Positions and their children.

  boolean isExpanded(int node) {
    return block(node) != UNEXPANDED;
  }

  /** An expanded node has none if its value is known without them, or if they did not fit. */
  int children(int node) {
    return (int) words[block(node) + CHILDREN];
  }

  int firstChild(int node) {
    return (block(node) + HEAD) / NODE;
  }

  /** The number after the last child's. */
  int end(int node) {
    return firstChild(node) + children(node);
  }

  /** Who chooses among the children: 1 for MAX, -1 for MIN, 0 for chance or if there are none. */
  int side(int node) {
    return (int) words[block(node) + SIDE];
  }

  /** See {@link Walk#identity}. */
  long identity(int node) {
    return words[block(node) + IDENTITY];
  }

  /** Whether the game has listed just the children's moves here during this search. */
  boolean isConfirmed(int node) {
    return words[block(node) + CONFIRMED_IN] == search;
  }

  void confirm(int node) {
    words[block(node) + CONFIRMED_IN] = search;
  }

  /** Has {@link #repeatChoice} give this child so many times. */
  void setChoice(int node, int child, long repeats) {
    long index = (long) child - firstChild(node);
    words[block(node) + CHOICE_AND_REPEATS] =
        index << Integer.SIZE | Math.min(repeats, Integer.MAX_VALUE);
  }

  /** The child that was last chosen, or {@link #NONE} if its repeats are used up. */
  int repeatChoice(int node) {
    int word = block(node) + CHOICE_AND_REPEATS;
    return (int) words[word] == 0 ? NONE : firstChild(node) + (int) (words[word]-- >> Integer.SIZE);
  }

  // Proofs.

  /** The least that the node's value can be. */
  long lower(int node) {
    return words[block(node) + LOWER];
  }

  long upper(int node) {
    return words[block(node) + UPPER];
  }

  void setBounds(int node, long lower, long upper) {
    words[block(node) + LOWER] = lower;
    words[block(node) + UPPER] = upper;
  }

  /** The least that {@code side} gets from the node, as that side sees it. */
  long atLeast(int node, int side) {
    return side > 0 ? lower(node) : -upper(node);
  }

  long atMost(int node, int side) {
    return side > 0 ? upper(node) : -lower(node);
  }

  /** Whether the node's value is known, or is known to be a win or a loss. */
  boolean isDecided(int node) {
    return Scores.areDecided(lower(node), upper(node));
  }

  /** The first child that is sure to get the most for the player who moves. */
  int surestChild(int node) {
    int best = firstChild(node);
    for (int child = best + 1; child < end(node); child++) {
      best = atLeast(child, side(node)) > atLeast(best, side(node)) ? child : best;
    }
    return best;
  }

  // Growing and cutting.

  /** Gives a node its block, for which there must be room. Nothing is known of its value yet. */
  void expand(int node, long identity, int side, int children) {
    int block = top;
    top += HEAD + children * NODE;
    Arrays.fill(words, block, top, 0);
    link(node, block);
    words[block + IDENTITY] = identity;
    words[block + SIDE] = side;
    words[block + CHILDREN] = children;
    setBounds(node, -SOONEST_WIN, SOONEST_WIN);
    confirm(node);
  }

  /** Makes a node unexpanded again. */
  void collapse(int node) {
    link(node, UNEXPANDED);
  }

  /** Takes a new block's children away again, and all that was added after them. */
  void dropChildren(int node) {
    words[block(node) + SIDE] = 0;
    words[block(node) + CHILDREN] = 0;
    top = block(node) + HEAD;
  }

  void beginSearch() {
    search++;
    isFull = false;
    scale.beginSearch();
  }

  /** Whether the tree has had to stop growing in this search. */
  boolean isFull() {
    return isFull;
  }

  /**
   * Makes room to expand a position with this many moves. If that is beyond the limits on memory
   * and time, the tree is full, and the room is made only if it {@code isNeeded}.
   */
  void makeRoomFor(int moves, boolean isNeeded, Budget budget) {
    int needed = top + HEAD + moves * (NODE + HEAD);
    isFull =
        needed > mostWords
            || (needed > words.length && (isFull || !hasTimeToMove(budget) || !growTo(needed)));
    if (isNeeded && needed > words.length) {
      int length = needed + (needed - top) / 2;
      account.charge((long) length * Long.BYTES);
      moveTo(new long[length]);
    }
  }

  private boolean hasTimeToMove(Budget budget) {
    return budget.canSpare(top * NANOS_TO_MOVE_A_WORD);
  }

  private boolean growTo(int needed) {
    long[] larger =
        account.newLongs((int) Math.min(mostWords, Math.max(2L * words.length, needed)));
    if (larger != null) {
      moveTo(larger);
    }
    return larger != null;
  }

  private void moveTo(long[] larger) {
    System.arraycopy(words, 0, larger, 0, top);
    account.release((long) words.length * Long.BYTES);
    words = larger;
  }

  /** Drops all nodes, for a search of a game with this range. */
  void clear(Range range) {
    top = HEAD + NODE;
    Arrays.fill(words, HEAD, top, 0);
    horizon = 0;
    scale = new Scale(range);
  }

  void forget() {
    clear(Range.UNBOUNDED);
    mast.clear();
  }

  /** Keeps only this node and what lies below it. */
  void makeRoot(int node, Budget budget) {
    System.arraycopy(words, node * NODE, words, ROOT * NODE, NODE);
    confirm(ROOT);
    if (hasTimeToMove(budget)) {
      compact();
    }
  }

  /**
   * Slides the root's descendants to the front, over everything else. A block that is to stay has
   * been marked with its parent's new number by the time the pass comes to it.
   */
  private void compact() {
    int oldTop = top;
    top = HEAD + NODE;
    words[block(ROOT) + PARENT] = ROOT;
    for (int block = block(ROOT), size; block < oldTop; block += size) {
      int parent = (int) words[block + PARENT];
      size = HEAD + (int) words[block + CHILDREN] * NODE;
      if (parent != 0) {
        words[block + PARENT] = 0;
        System.arraycopy(words, block, words, top, size);
        link(parent, top);
        top += size;
        for (int child = firstChild(parent), end = end(parent); child < end; child++) {
          words[block(child) + PARENT] = child;
        }
      }
    }
  }

  private int block(int node) {
    return (int) words[node * NODE + CODE_AND_BLOCK];
  }

  private void link(int node, int block) {
    setBits(node * NODE + CODE_AND_BLOCK, 0xFFFF_FFFFL, block);
  }

  private void setBits(int word, long mask, long bits) {
    words[word] = (words[word] & ~mask) | (bits & mask);
  }
}
