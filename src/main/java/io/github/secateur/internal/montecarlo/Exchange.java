package io.github.secateur.internal.montecarlo;

import java.util.ArrayList;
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
  record Playout(int[] choices, int[] slots, double result) {}

  private final List<List<Playout>> inboxes = new ArrayList<>();

  Exchange(int threads) {
    for (int thread = 0; thread < threads; thread++) {
      inboxes.add(new ArrayList<>(0));
    }
  }

  /** Sends a thread's new playouts to the others, and backs up those that they have sent. */
  void trade(int thread, Worker worker) {
    if (inboxes.size() > 1) {
      List<Playout> received = swap(thread, worker.unshared);
      worker.unshared.clear();
      for (Playout playout : received) {
        worker.adopt(playout);
      }
    }
  }

  private synchronized List<Playout> swap(int thread, List<Playout> sent) {
    List<Playout> received = inboxes.get(thread);
    inboxes.set(thread, new ArrayList<>());
    for (int other = 0; other < inboxes.size(); other++) {
      if (other != thread && inboxes.get(other).size() < MOST_WAITING) {
        inboxes.get(other).addAll(sent);
      }
    }
    return received;
  }
}
