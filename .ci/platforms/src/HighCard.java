import io.github.secateur.tabletop.Dealer;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Three seats play one card each, and the highest wins. Seat 1 is known not to hold the 9. */
record HighCard(List<List<Integer>> hands, List<Integer> played)
    implements TabletopGame<HighCard, Integer> {
  static HighCard start() {
    return new HighCard(List.of(List.of(2, 5, 8), List.of(1, 4, 7), List.of(3, 6, 9)), List.of());
  }

  @Override
  public int seats() {
    return 3;
  }

  @Override
  public int seatToMove() {
    return played.size();
  }

  @Override
  public boolean isOver() {
    return played.size() == 3;
  }

  @Override
  public List<Integer> moves() {
    return hands.get(seatToMove());
  }

  @Override
  public HighCard play(Integer card) {
    List<Integer> more = new ArrayList<>(played);
    more.add(card);
    return new HighCard(hands, more);
  }

  @Override
  public double payoff(int seat) {
    return played.get(seat) == Math.max(played.get(0), Math.max(played.get(1), played.get(2)))
        ? 10
        : played.get(seat);
  }

  /** Right only before the first move, which is all that is searched. */
  @Override
  public HighCard copyAsSeenBy(int seat, Random random) {
    Dealer<Integer> dealer =
        Dealer.of(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9), 3, 3, 3)
            .mustHold(seat, hands.get(seat))
            .cannotHold(1, card -> card == 9);
    return new HighCard(dealer.deal(random), played);
  }
}
