package io.github.secateur.internal.montecarlo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Passes playouts between the threads of a search. Each thread has a tree of its own, and backs up
 * the others' playouts in it too. So all trees learn from all playouts, and none needs a lock.
 */
final class Exchange {
  /** A thread that is held up misses playouts, so that they do not fill the memory. */
  private static final int MOST_WAITING = 1024;

  /**
   * A finished playout.
   *
   * @param choices the index of the child that it took at each ply in the tree
   * @param slots the {@link Mast} slots of all its moves
   */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares or changes them.
  record Sample(int[] choices, int[] slots, double result) {
    static Sample of(Walk walk, int depth, int plies, double result) {
      int[] choices = new int[depth];
      for (int ply = 0; ply < depth; ply++) {
        choices[ply] = walk.path[ply + 1] - walk.tree.firstChild(walk.path[ply]);
      }
      return new Sample(choices, Arrays.copyOf(walk.slots, plies), result);
    }

    /** Backs it up in another thread's tree, along as much of its line as that tree has. */
    void backUpIn(Worker worker) {
      Tree tree = worker.tree;
      int[] path = worker.walk.path;
      int depth = 0;
      for (int index : choices) {
        int node = path[depth];
        int child = tree.firstChild(node) + index;
        if (child >= tree.end(node) || (depth > 0 && tree.slot(node, child) != slots[depth])) {
          break;
        }
        if (tree.isClosed(child)) {
          return; // This tree has proved that the line does not matter.
        }
        path[++depth] = child;
      }
      worker.policy.backUp(depth, slots, slots.length, result);
    }
  }

  private final List<List<Sample>> inboxes = new ArrayList<>();

  Exchange(int threads) {
    for (int thread = 0; thread < threads; thread++) {
      inboxes.add(new ArrayList<>(0));
    }
  }

  /** Sends a thread's new playouts to the others, and backs up those that they have sent. */
  void trade(int thread, Worker worker) {
    if (inboxes.size() > 1) {
      for (Sample received : swap(thread, worker.unsent)) {
        received.backUpIn(worker);
      }
      worker.unsent.clear();
    }
  }

  private synchronized List<Sample> swap(int thread, List<Sample> sent) {
    for (int other = 0; other < inboxes.size(); other++) {
      if (other != thread && inboxes.get(other).size() < MOST_WAITING) {
        inboxes.get(other).addAll(sent);
      }
    }
    return inboxes.set(thread, new ArrayList<>());
  }
}
