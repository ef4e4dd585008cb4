package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.MemoryPool;
import java.util.Arrays;

/**
 * One thread's search tree, in one array, with all else that the thread keeps between searches.
 *
 * <p>A <em>node</em> holds a move and the statistics of its playouts. Once its position has been
 * expanded, it links to a <em>block</em>: what is certain about the position, followed by a node
 * for each move, or by none where there is no need. Both are named by their place in the array, and
 * a block always lies after its node. Values and means are MAX's, and plies count from the node.
 */
final class Tree {
  /** The node of the position that is being searched. */
  static final int ROOT = 0;

  /** The bounds of a position of which nothing is known but that it is not over. */
  static final long WORST = -Scores.win(1);

  static final long BEST = Scores.win(1);

  /** More might overflow their sum. */
  static final int MOST_RAVE_RESULTS = 1 << 20;

  // The words of a node.
  private static final int CODE_AND_LINK = 0;
  private static final int VISITS_CLOSED_AND_PRIOR = 1;
  private static final int MEAN = 2;
  private static final int RAVE_OR_WEIGHT = 3;
  private static final int NODE = 4;

  // The words of a block, before its children.
  private static final int IDENTITY = 0;
  private static final int LOWER = 1;
  private static final int UPPER = 2;
  private static final int CHILDREN_AND_MARK = 3;
  private static final int SEARCH_AND_SIDE = 4;
  private static final int CHOICE_AND_REPEATS = 5;
  private static final int HEAD = 6;

  // Priors and RAVE results are fixed-point numbers.
  private static final int PRIOR_BITS = 22;
  private static final float PRIOR_UNIT = 1 << (PRIOR_BITS - 3);
  private static final float RAVE_UNIT = 256;
  private static final long CLOSED = 1 << PRIOR_BITS;
  private static final int VISITS_SHIFT = PRIOR_BITS + 1;

  private static final int FIRST_WORDS = 1 << 10;
  private static final long NANOS_TO_MOVE_A_WORD = 16;

  final Mast mast = new Mast();
  final Scale scale = new Scale();

  /** A depth at which an exact search sees all that the bounds rest on. */
  int horizon;

  private final MemoryPool.Account<?> account;
  private final int mostWords;
  private long[] words;
  private int top = NODE;
  private int search;
  private boolean isFull;

  /** A tree of at most these bytes, which takes them all now if {@code isFixed}. */
  Tree(MemoryPool.Account<?> account, long bytes, boolean isFixed) {
    this.account = account;
    this.mostWords = (int) Math.max(NODE, Math.max(bytes / 2, bytes - Mast.BYTES) / Long.BYTES);
    int length = isFixed ? mostWords : Math.min(mostWords, FIRST_WORDS);
    this.words = MemoryPool.allocate(bytes, () -> new long[length]);
    account.charge((long) length * Long.BYTES + Mast.BYTES);
  }

  // Nodes.

  /** The move, in a form that is the same in every position: see {@link Walk#code}. */
  int code(int node) {
    return high(node + CODE_AND_LINK);
  }

  /** The node's block, or 0 if its position has not been expanded. */
  int block(int node) {
    return (int) words[node + CODE_AND_LINK];
  }

  void link(int node, int block) {
    pack(node + CODE_AND_LINK, code(node), block);
  }

  long visits(int node) {
    return words[node + VISITS_CLOSED_AND_PRIOR] >>> VISITS_SHIFT;
  }

  double mean(int node) {
    return Double.longBitsToDouble(words[node + MEAN]);
  }

  /** Counts a playout, and returns the new mean. */
  double visit(int node, double result) {
    words[node + VISITS_CLOSED_AND_PRIOR] += 1 << VISITS_SHIFT;
    double mean = mean(node) + (result - mean(node)) / visits(node);
    words[node + MEAN] = Double.doubleToRawLongBits(mean);
    return mean;
  }

  /** Whether enough is certain about the node that its parent has no use for more playouts. */
  boolean isClosed(int node) {
    return (words[node + VISITS_CLOSED_AND_PRIOR] & CLOSED) != 0;
  }

  void setClosed(int node, boolean closed) {
    long word = words[node + VISITS_CLOSED_AND_PRIOR];
    words[node + VISITS_CLOSED_AND_PRIOR] = closed ? word | CLOSED : word & ~CLOSED;
  }

  /** A bonus for a player's move that has had few visits: above -4, and below 4. */
  float prior(int node) {
    int above = Integer.SIZE - PRIOR_BITS;
    return ((int) words[node + VISITS_CLOSED_AND_PRIOR] << above >> above) * (1 / PRIOR_UNIT);
  }

  void setPrior(int node, float prior) {
    long word = words[node + VISITS_CLOSED_AND_PRIOR];
    words[node + VISITS_CLOSED_AND_PRIOR] =
        (word & -CLOSED) | ((int) (prior * PRIOR_UNIT) & (CLOSED - 1));
  }

  /** How many of the parent's playouts had this move at any later ply. */
  int raveCount(int node) {
    return (int) words[node + RAVE_OR_WEIGHT];
  }

  /** The sum of those playouts' advantages, for the mover. */
  float raveSum(int node) {
    return high(node + RAVE_OR_WEIGHT) * (1 / RAVE_UNIT);
  }

  /** Packs an advantage with a count of 1, so that one addition updates the count and the sum. */
  static long raveResult(float advantage) {
    return ((long) (int) (advantage * RAVE_UNIT) << Integer.SIZE) + 1;
  }

  void addRave(int node, int times, long raveResult) {
    words[node + RAVE_OR_WEIGHT] += times * raveResult;
  }

  /** Of a chance move. */
  double weight(int node) {
    return Double.longBitsToDouble(words[node + RAVE_OR_WEIGHT]);
  }

  void setWeight(int node, double weight) {
    words[node + RAVE_OR_WEIGHT] = Double.doubleToRawLongBits(weight);
  }

  /** The least that the node's value can be. */
  long lower(int node) {
    int block = block(node);
    return block == 0 ? WORST : words[block + LOWER];
  }

  long upper(int node) {
    int block = block(node);
    return block == 0 ? BEST : words[block + UPPER];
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

  boolean hasChildren(int node) {
    return children(block(node)) > 0;
  }

  // Blocks.

  /** How many children the block has: none if it is 0. */
  int children(int block) {
    return block == 0 ? 0 : high(block + CHILDREN_AND_MARK);
  }

  int openChildren(int block) {
    int open = 0;
    for (int i = 0, count = children(block); i < count; i++) {
      open += isClosed(child(block, i)) ? 0 : 1;
    }
    return open;
  }

  static int child(int block, int index) {
    return block + HEAD + index * NODE;
  }

  static int index(int block, int child) {
    return (child - block - HEAD) / NODE;
  }

  /** The index of the first child that is sure to get the most for the player who moves. */
  int surestChild(int block) {
    int side = side(block);
    int best = 0;
    for (int i = 1; i < children(block); i++) {
      best = atLeast(child(block, i), side) > atLeast(child(block, best), side) ? i : best;
    }
    return best;
  }

  /** Who moves: 1 for MAX, -1 for MIN, 0 for chance. */
  int side(int block) {
    return (int) words[block + SEARCH_AND_SIDE];
  }

  /** Whether the game has listed just these moves for the block during this search. */
  boolean isConfirmed(int block) {
    return high(block + SEARCH_AND_SIDE) == search;
  }

  void confirm(int block) {
    pack(block + SEARCH_AND_SIDE, search, side(block));
  }

  /** Has {@link #repeatChoice} give this index so many times. */
  void setChoice(int block, int index, long repeats) {
    pack(block + CHOICE_AND_REPEATS, index, (int) Math.min(repeats, Integer.MAX_VALUE));
  }

  /** The index that was last chosen, or -1 if its repeats are used up or its child is closed. */
  int repeatChoice(int block) {
    int index = high(block + CHOICE_AND_REPEATS);
    if ((int) words[block + CHOICE_AND_REPEATS] == 0 || isClosed(child(block, index))) {
      return -1;
    }
    words[block + CHOICE_AND_REPEATS]--;
    return index;
  }

  boolean isDecidedBlock(int block) {
    return Scores.areDecided(words[block + LOWER], words[block + UPPER]);
  }

  /** See {@link Walk#identity}. */
  long identity(int block) {
    return words[block + IDENTITY];
  }

  void setBounds(int block, long lower, long upper) {
    words[block + LOWER] = lower;
    words[block + UPPER] = upper;
  }

  /** Adds a block with no children, for which there must be room. */
  int addBlock(long identity, long lower, long upper) {
    int block = top;
    top += HEAD;
    words[block + CHILDREN_AND_MARK] = 0;
    words[block + SEARCH_AND_SIDE] = 0;
    words[block + CHOICE_AND_REPEATS] = 0;
    words[block + IDENTITY] = identity;
    setBounds(block, lower, upper);
    return block;
  }

  /** Gives children to the last block that was added. There must be room. */
  void addChildren(int block, int count, int side) {
    pack(block + CHILDREN_AND_MARK, count, 0);
    pack(block + SEARCH_AND_SIDE, search, side);
    top = child(block, count);
    Arrays.fill(words, child(block, 0), top, 0);
  }

  void setCode(int node, int code) {
    pack(node + CODE_AND_LINK, code, 0);
  }

  /** Takes a new block's children away again, and all that was added after them. */
  void dropChildren(int block) {
    words[block + CHILDREN_AND_MARK] = 0;
    top = block + HEAD;
  }

  // Memory.

  void beginSearch() {
    search++;
    isFull = false;
    scale.beginSearch();
  }

  /** Whether this search has got as far as to list the root's moves in the tree. */
  boolean hasRoot() {
    return hasChildren(ROOT) && isConfirmed(block(ROOT));
  }

  /** Whether the tree has had to stop growing in this search. */
  boolean isFull() {
    return isFull;
  }

  /**
   * Makes room to expand a position with this many moves, and returns whether that was within the
   * limits on memory and time. If it {@code isNeeded}, the room is made in any case.
   */
  boolean makeRoomFor(int moves, boolean isNeeded, Budget budget) {
    int more = HEAD + moves * (NODE + HEAD);
    isFull =
        more > Math.min(words.length, mostWords) - top
            && (isFull || !hasTimeToMove(budget) || !grow(more));
    if (isNeeded && more > words.length - top) {
      int length = top + more + more / 2;
      account.charge((long) length * Long.BYTES);
      moveTo(new long[length]);
    }
    return !isFull;
  }

  private boolean hasTimeToMove(Budget budget) {
    return budget.canSpare(top * NANOS_TO_MOVE_A_WORD);
  }

  private boolean grow(int more) {
    long needed = (long) top + more;
    int length = (int) Math.min(mostWords, Math.max(2L * words.length, needed));
    long[] larger = needed > mostWords ? null : account.newLongs(length);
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
    Arrays.fill(words, ROOT, NODE, 0);
    top = NODE;
    horizon = 0;
    scale.reset(range);
  }

  void forget() {
    clear(Range.UNBOUNDED);
    mast.clear();
  }

  /** Keeps only this node and what lies below it. */
  void makeRoot(int node, Budget budget) {
    System.arraycopy(words, node, words, ROOT, NODE);
    confirm(block(ROOT));
    if (hasTimeToMove(budget)) {
      compact();
    }
  }

  /**
   * Slides the root's descendants to the front, over everything else. A block that is to stay has
   * been marked with its node's new place by the time the pass comes to it.
   */
  private void compact() {
    int end = top;
    top = NODE;
    mark(ROOT);
    for (int block = block(ROOT), size; block < end; block += size) {
      int count = children(block);
      int node = (int) words[block + CHILDREN_AND_MARK] - 1;
      size = HEAD + count * NODE;
      if (node >= 0) {
        System.arraycopy(words, block, words, top, size);
        pack(top + CHILDREN_AND_MARK, count, 0);
        link(node, top);
        for (int i = 0; i < count; i++) {
          mark(child(top, i));
        }
        top += size;
      }
    }
  }

  private void mark(int node) {
    if (block(node) != 0) {
      words[block(node) + CHILDREN_AND_MARK] += node + 1;
    }
  }

  private int high(int place) {
    return (int) (words[place] >>> Integer.SIZE);
  }

  private void pack(int place, int high, int low) {
    words[place] = (long) high << Integer.SIZE | (low & 0xFFFF_FFFFL);
  }
}
