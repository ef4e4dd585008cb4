package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What {@link Selective} does once it has proved a win or a loss. */
class SelectiveTest {
  /**
   * MAX's first move picks a road, and MIN wins at the ply that {@code ends} gives for it, whatever
   * is played. The earlier roads look better. A {@code hint} says that all lose within so many
   * plies plus the road's number.
   */
  private record Roads(List<Integer> ends, int width, int hint, int road, int ply)
      implements Node<Roads, Integer> {
    Roads(List<Integer> ends, int width, int hint) {
      this(ends, width, hint, 0, 0);
    }

    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return ply == ends.get(road) ? Outcome.winFor(Player.MIN) : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return IntStream.range(0, ply == 0 ? ends.size() : width).boxed().toList();
    }

    @Override
    public Roads play(Integer move) {
      return new Roads(ends, width, hint, ply == 0 ? move : road, ply + 1);
    }

    @Override
    public int losesWithin(Integer move) {
      return ply == 0 && hint > 0 ? hint + move : 0;
    }

    double evaluate() {
      return -road;
    }
  }

  private static Result<Integer> search(Roads root, Limits limits) {
    return Selective.forNodes(Roads::evaluate).build().search(root, limits);
  }

  @Test
  void cutShortAfterItsFavouriteHasLostItStillAvoidsALossInOne() {
    Roads root = new Roads(List.of(6, 2, 40), 2, 0);
    for (int nodes = 30; nodes < 400; nodes++) {
      assertThat(search(root, Limits.nodes(nodes)).move().get()).as("%d", nodes).isNotEqualTo(1);
    }
  }

  @Test
  void aLooseProofOfALossDoesNotHideALossInOne() {
    Result<Integer> result = search(new Roads(List.of(20, 2), 4, 20), Limits.nodes(1_000));

    assertThat(result.move()).contains(0);
  }

  @Test
  void underALimitOnDepthAProofDoesNotStartAnExactSearchToThatDepth() {
    Roads root = new Roads(List.of(30, 30), 20, 30);

    Result<Integer> result = search(root, Limits.depth(20).andNodes(2_000_000));

    assertThat(result.score().isDecisive()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }
}
