package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.table.MemoryPool;
import java.util.Arrays;

/**
 * One thread's search tree, in one array.
 *
 * <p>A <em>node</em> holds a move and the statistics of its playouts. Once its position has been
 * examined, it links to a <em>block</em>: what is certain about the position, followed by a node
 * for each move, or by none where there is no need. Both are named by their place in the array, and
 * a block always lies after its node. Values and means are MAX's, and plies count from the node.
 */
final class Tree {
  /** The node of the position that is being searched. */
  static final int ROOT = 0;

  /** The distance from a node to its next sibling. */
  static final int NODE = 5;

  /** The size of a block with no children. */
  static final int HEAD = 5;

  private static final int CODE_AND_LINK = 0;
  private static final int VISITS_AND_CLOSED = 1;
  private static final int MEAN = 2;
  private static final int SHARED_COUNT_AND_SUM = 3;
  private static final int PRIOR_OR_WEIGHT = 4;

  private static final int CHILDREN_AND_MARK = 0;
  private static final int SIGNATURE_AND_SIDE = 1;
  private static final int IDENTITY = 2;
  private static final int LOWER = 3;
  private static final int UPPER = 4;

  private static final int FIRST_WORDS = 1 << 10;
  private static final long NANOS_TO_MOVE_A_WORD = 16;

  private final MemoryPool.Account<?> account;
  private final int mostWords;
  private long[] words;
  private int top = NODE;

  /** A tree of at most these bytes, which takes them all now if {@code isFixed}. */
  Tree(MemoryPool.Account<?> account, long bytes, boolean isFixed) {
    this.account = account;
    this.mostWords = (int) Math.max(NODE, bytes / Long.BYTES);
    int length = isFixed ? mostWords : Math.min(mostWords, FIRST_WORDS);
    this.words = MemoryPool.allocate(bytes, () -> new long[length]);
    account.charge((long) length * Long.BYTES);
  }

  // Nodes.

  /** The move, in a form that is the same in every position: see {@link Walk#code}. */
  int code(int node) {
    return high(node + CODE_AND_LINK);
  }

  /** The node's block, or 0 if its position has not been examined. */
  int block(int node) {
    return (int) words[node + CODE_AND_LINK];
  }

  void link(int node, int block) {
    pack(node + CODE_AND_LINK, code(node), block);
  }

  long visits(int node) {
    return words[node + VISITS_AND_CLOSED] >>> 1;
  }

  double mean(int node) {
    return Double.longBitsToDouble(words[node + MEAN]);
  }

  /** Counts a playout, and returns the new mean. */
  double visit(int node, double result) {
    words[node + VISITS_AND_CLOSED] += 2;
    double mean = mean(node) + (result - mean(node)) / visits(node);
    words[node + MEAN] = Double.doubleToRawLongBits(mean);
    return mean;
  }

  /** Whether enough is certain about the node that its parent has no use for more playouts. */
  boolean isClosed(int node) {
    return (words[node + VISITS_AND_CLOSED] & 1) != 0;
  }

  void setClosed(int node, boolean closed) {
    words[node + VISITS_AND_CLOSED] = visits(node) << 1 | (closed ? 1 : 0);
  }

  /** How many of the parent's playouts had this move at any point. */
  float sharedCount(int node) {
    return Float.intBitsToFloat(high(node + SHARED_COUNT_AND_SUM));
  }

  /** By how much those playouts beat the parent's mean, in all, for the mover. */
  float sharedSum(int node) {
    return Float.intBitsToFloat((int) words[node + SHARED_COUNT_AND_SUM]);
  }

  void share(int node, float count, float sum) {
    pack(
        node + SHARED_COUNT_AND_SUM,
        Float.floatToRawIntBits(sharedCount(node) + count),
        Float.floatToRawIntBits(sharedSum(node) + sum));
  }

  /**
   * Of a player's move: from -1 for the least promising to 0 for the most, or more for a defence.
   */
  float prior(int node) {
    return Float.intBitsToFloat((int) words[node + PRIOR_OR_WEIGHT]);
  }

  void setPrior(int node, float prior) {
    words[node + PRIOR_OR_WEIGHT] = Float.floatToRawIntBits(prior);
  }

  /** Of a chance move. */
  double weight(int node) {
    return Double.longBitsToDouble(words[node + PRIOR_OR_WEIGHT]);
  }

  void setWeight(int node, double weight) {
    words[node + PRIOR_OR_WEIGHT] = Double.doubleToRawLongBits(weight);
  }

  /** The least that the node's value can be. One that was never examined is not over yet. */
  long lower(int node) {
    int block = block(node);
    return block == 0 ? -Scores.win(1) : words[block + LOWER];
  }

  long upper(int node) {
    int block = block(node);
    return block == 0 ? Scores.win(1) : words[block + UPPER];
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

  static int child(int block, int index) {
    return block + HEAD + index * NODE;
  }

  /** Who moves: 1 for MAX, -1 for MIN, 0 for chance. */
  int side(int block) {
    return (int) words[block + SIGNATURE_AND_SIDE];
  }

  /** See {@link Walk#signature}. */
  int signature(int block) {
    return high(block + SIGNATURE_AND_SIDE);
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
    words[block + SIGNATURE_AND_SIDE] = 0;
    words[block + IDENTITY] = identity;
    setBounds(block, lower, upper);
    return block;
  }

  /** Gives children to the last block that was added. There must be room. */
  void addChildren(int block, int count, int side, int signature) {
    pack(block + CHILDREN_AND_MARK, count, 0);
    pack(block + SIGNATURE_AND_SIDE, signature, side);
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

  boolean hasRoom(int more) {
    return more <= Math.min(words.length, mostWords) - top;
  }

  /** How long it may take to grow or to compact the tree. */
  long nanosToMove() {
    return top * NANOS_TO_MOVE_A_WORD;
  }

  /** Makes room for more words, if the limit and the pool allow. */
  boolean grow(int more) {
    long needed = (long) top + more;
    int length = (int) Math.min(mostWords, Math.max(2L * words.length, needed));
    long[] larger = needed > mostWords ? null : account.newLongs(length);
    if (larger != null) {
      moveTo(larger);
    }
    return larger != null;
  }

  /** Makes room whatever the limit, for the little that a search cannot do without. */
  void insistOn(int more) {
    if (more > words.length - top) {
      int length = top + more + more / 2;
      account.charge((long) length * Long.BYTES);
      moveTo(new long[length]);
    }
  }

  private void moveTo(long[] larger) {
    System.arraycopy(words, 0, larger, 0, top);
    account.release((long) words.length * Long.BYTES);
    words = larger;
  }

  void clear() {
    Arrays.fill(words, ROOT, NODE, 0);
    top = NODE;
  }

  void makeRoot(int node) {
    System.arraycopy(words, node, words, ROOT, NODE);
  }

  /**
   * Slides the root's descendants to the front, over everything else. A block that is to stay has
   * been marked with its node's new place by the time the pass comes to it.
   */
  void compact() {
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
