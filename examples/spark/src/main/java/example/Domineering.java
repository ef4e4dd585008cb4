package example;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.List;
import java.util.stream.IntStream;

/** The game of Getting started: MAX lays upright dominoes, and MIN flat ones. */
record Domineering(long empty, Player player) implements Node<Domineering, Integer> {
  static final Domineering START = new Domineering(0x3F3F3F3F3F3FL, Player.MAX);

  private static int step(Player who) {
    return who == Player.MAX ? 8 : 1;
  }

  private long room(Player who) {
    return empty & (empty >>> step(who));
  }

  @Override
  public List<Integer> moves() {
    long room = room(player);
    return IntStream.range(0, 64).filter(cell -> (room >>> cell & 1) == 1).boxed().toList();
  }

  @Override
  public Domineering play(Integer cell) {
    return new Domineering(empty ^ (1L << cell) ^ (1L << (cell + step(player))), player.opponent());
  }

  @Override
  public Outcome outcome() {
    return room(player) == 0 ? Outcome.winFor(player.opponent()) : Outcome.undecided();
  }

  @Override
  public long key() {
    return empty;
  }

  double leadInRoom() {
    return Long.bitCount(room(Player.MAX)) - Long.bitCount(room(Player.MIN));
  }
}
