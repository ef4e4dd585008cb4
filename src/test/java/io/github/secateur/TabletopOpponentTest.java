package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.TabletopArena;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.games.tabletop.Ludo;
import io.github.secateur.games.tabletop.Spades;
import io.github.secateur.tabletop.TabletopGame;
import io.github.secateur.tabletop.TabletopSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TabletopOpponentTest {
  private static <G extends TabletopGame<G, M>, M> Opponent<G, M> opponent(Level level, long seed) {
    return Opponent.of(TabletopSearch.<G, M>builder().build(), level, seed);
  }

  /**
   * One trick of one suit, led by seat 0. Its winner moves next. A hidden lot blurs the payoff.
   *
   * @param bonus what seat 3's team gains if seat 3 takes the trick itself
   */
  record Trick(List<Integer> played, double bonus, int lot)
      implements TabletopGame<Trick, Integer> {
    private int winner() {
      return played.indexOf(played.stream().limit(4).max(Integer::compare).orElseThrow());
    }

    @Override
    public int seats() {
      return 4;
    }

    @Override
    public int team(int seat) {
      return seat % 2;
    }

    @Override
    public int seatToMove() {
      return played.size() < 4 ? played.size() : winner();
    }

    @Override
    public boolean isOver() {
      return played.size() == 5;
    }

    @Override
    public List<Integer> moves() {
      return played.size() < 4 ? List.of(13, 12, 2, 11) : List.of(0);
    }

    @Override
    public Trick play(Integer card) {
      List<Integer> more = new ArrayList<>(played);
      more.add(card);
      return new Trick(more, bonus, lot);
    }

    @Override
    public double payoff(int seat) {
      double forOdd = 10 * Math.sin(lot * played.get(3)) + (winner() == 3 ? bonus : 0);
      return team(seat) == 1 ? forOdd : -forOdd;
    }

    @Override
    public Trick copyAsSeenBy(int seat, Random random) {
      return new Trick(played, bonus, random.nextInt(1_000_000));
    }
  }

  private static List<Integer> cards(Level level, Trick trick) {
    return IntStream.range(0, 20)
        .mapToObj(
            seed ->
                TabletopOpponentTest.<Trick, Integer>opponent(level, seed)
                    .move(trick, Limits.playouts(300))
                    .orElseThrow())
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void itTakesAPartnersTrickOnlyForAReason(Level level) {
    assertThat(cards(level, new Trick(List.of(5, 10, 6), 0, 0))).containsOnly(2);
    assertThat(cards(level, new Trick(List.of(5, 10, 6), 100, 0))).doesNotContain(2);
  }

  @Test
  void anOpponentsTrickIsFairGame() {
    assertThat(cards(Level.BEGINNER, new Trick(List.of(10, 5, 6), 0, 0))).containsAnyOf(11, 12, 13);
  }

  @ParameterizedTest
  @EnumSource
  void cardsThatItsSeatCannotSeeNeverChangeItsMove(Level level) {
    Random random = new Random(5);
    Spades game = new Spades(random);
    Limits limits = Limits.playouts(40);
    while (!game.isOver()) {
      Spades redealt = game.copyAsSeenBy(game.seatToMove(), random);
      Opponent<Spades, Spades.Move> here = opponent(level, 1);
      Opponent<Spades, Spades.Move> there = opponent(level, 1);
      Spades.Move move = here.move(game, limits).orElseThrow();
      assertThat(there.start(redealt, limits).result().join().move()).contains(move);
      game = game.play(move);
    }
  }

  @Test
  void aCopyThatIsTheMutableGameItselfIsReported() {
    class Shared implements TabletopGame<Shared, Integer> {
      int played;

      @Override
      public int seats() {
        return 3;
      }

      @Override
      public int seatToMove() {
        return played % 3;
      }

      @Override
      public boolean isOver() {
        return played == 9;
      }

      @Override
      public List<Integer> moves() {
        return List.of(1, 2);
      }

      @Override
      public Shared play(Integer move) {
        played++;
        return this;
      }

      @Override
      public double payoff(int seat) {
        return 0;
      }

      @Override
      public Shared copyAsSeenBy(int seat, Random random) {
        return this;
      }
    }
    Opponent<Shared, Integer> opponent = opponent(Level.EASY, 1);
    assertThatThrownBy(() -> opponent.move(new Shared(), Limits.none()))
        .isInstanceOf(GameException.class)
        .hasMessageContaining("copyAsSeenBy() returned the game itself for seat 0");
  }

  @Test
  void aRollOfTheDiceGivesNoMove() {
    Opponent<Ludo, Ludo.Move> opponent = opponent(Level.EASY, 1);
    assertThat(opponent.move(new Ludo(2), Limits.none())).isEmpty();
    assertThat(opponent.start(new Ludo(2), Limits.none()).result().join().move()).isEmpty();
  }

  @Test
  void aHigherLevelMakesMorePlayoutsAndTriesEveryMove() {
    Spades bidding = new Spades(new Random(1));
    long fewer = bidding.moves().size();
    for (Level level : List.of(Level.BEGINNER, Level.EASY, Level.MEDIUM)) {
      Opponent<Spades, Spades.Move> opponent = opponent(level, 1);
      long playouts = opponent.start(bidding, Limits.none()).result().join().leaves();
      assertThat(playouts).isGreaterThan(fewer);
      fewer = playouts;
    }
  }

  @Test
  void theLowestLevelTakesFewerHeartsThanRandomPlay() {
    Contestant<Hearts, Card> beginner =
        Contestant.opponent("beginner", seed -> opponent(Level.BEGINNER, seed), Limits.none());
    var match =
        TabletopArena.of(seed -> new Hearts(new Random(seed)))
            .play(beginner, Contestant.random(), 20);
    assertThat(match.lead(0, 1).mean()).isPositive();
  }
}
