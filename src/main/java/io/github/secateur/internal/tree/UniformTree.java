package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import java.util.List;

/** A tree given by its leaves alone, in which every inner node has the same branching. */
final class UniformTree {
  private UniformTree() {}

  static Subtree of(List<Subtree> leaves, int branching) {
    long fitting = powerAtLeast(leaves.size(), branching);
    if (fitting != leaves.size()) {
      throw new IllegalArgumentException(
          (leaves.size() + " leaves fit no tree of branching " + branching)
              + (", which has " + fitting / branching + " or " + fitting)
              + "; give another branching, or write the brackets");
    }
    if (fitting == 1) {
      return leaves.get(0);
    }
    Draft fork = new Draft();
    for (int from = 0, each = leaves.size() / branching; from < leaves.size(); from += each) {
      fork.add(null, of(leaves.subList(from, from + each), branching));
    }
    return new Fork(fork);
  }

  /** Whether some such tree of two or more plies has this many leaves. */
  static boolean canHave(int leaves) {
    for (int branching = 2; branching <= leaves / branching; branching++) {
      if (powerAtLeast(leaves, branching) == leaves) {
        return true;
      }
    }
    return false;
  }

  private static long powerAtLeast(int least, int base) {
    long power = 1;
    while (power < least) {
      power *= base;
    }
    return power;
  }
}
