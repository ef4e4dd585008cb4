package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.table.SmallPool;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TreeTest {
  private static final int KB = 1024;

  private final SmallPool pool = new SmallPool();

  @Test
  void aFixedTreeIsChargedInFullAtOnce() {
    Tree tree = new Tree(pool.account, 64 * KB, true);

    assertThat(pool.used()).isEqualTo(64 * KB);
    assertThat(room(tree)).isEqualTo(8 * KB - Tree.NODE);
  }

  @Test
  void aGrowingTreeIsChargedForWhatItHoldsAndNotForWhatItHeld() {
    Tree tree = new Tree(pool.account, 64 * KB, false);
    long atFirst = pool.used();

    assertThat(tree.grow(1)).isTrue();

    assertThat(pool.used()).isEqualTo(2 * atFirst).isEqualTo((Tree.NODE + room(tree)) * Long.BYTES);
  }

  @Test
  void itGrowsToItsLimitAndNotAWordFurther() {
    Tree tree = new Tree(pool.account, 64 * KB, false);
    int most = 8 * KB - Tree.NODE;

    assertThat(tree.grow(most + 1)).isFalse();
    assertThat(tree.grow(most)).isTrue();
    assertThat(room(tree)).isEqualTo(most);
  }

  @Test
  void insistingOnWhatJustFitsTakesNoMemory() {
    Tree tree = new Tree(pool.account, KB, true);

    tree.insistOn((int) room(tree));

    assertThat(pool.used()).isEqualTo(KB);
  }

  @Test
  void insistingOnMoreIsChargedWithHalfAsMuchToSpare() {
    Tree tree = new Tree(pool.account, KB, true);

    tree.insistOn(1000);

    assertThat(pool.used()).isEqualTo((Tree.NODE + 1500) * Long.BYTES);
  }

  @Test
  void theTimeToMoveItIsInProportionToWhatItHolds() {
    Tree tree = new Tree(pool.account, KB, true);
    long ofOneNode = tree.nanosToMove();

    tree.addChildren(tree.addBlock(1, 0, 0), 8, 1, 0);

    assertThat(tree.nanosToMove()).isPositive().isEqualTo(10 * ofOneNode);
  }

  @Test
  void aBlockRemembersWhoMovesAndHowTheMovesWereListed() {
    Tree tree = new Tree(pool.account, KB, true);
    int block = tree.addBlock(1, 0, 0);

    tree.addChildren(block, 3, -1, -77);

    assertThat(List.of(tree.children(block), tree.side(block), tree.signature(block)))
        .containsExactly(3, -1, -77);
  }

  private static long room(Tree tree) {
    return IntStream.iterate(1, tree::hasRoom, words -> words + 1).count();
  }
}
