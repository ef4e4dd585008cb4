package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.GameException;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TabletopArenaTest {
  /**
   * A die is rolled. Then each of four seats lays one of its two cards face down, and scores it.
   */
  private static class Laying implements TabletopGame<Laying, Integer> {
    final List<Integer> cards = new ArrayList<>(IntStream.range(0, 8).boxed().toList());
    final List<Integer> played = new ArrayList<>();
    final int teams;

    Laying(long seed, int teams) {
      this.teams = teams;
      Collections.shuffle(cards, new Random(seed));
    }

    @Override
    public int seats() {
      return 4;
    }

    @Override
    public int seatToMove() {
      return played.size() - 1;
    }

    @Override
    public boolean isOver() {
      return played.size() == 5;
    }

    @Override
    public List<Integer> moves() {
      return played.isEmpty() ? List.of(10, 20) : hand(seatToMove());
    }

    List<Integer> hand(int seat) {
      return cards.subList(2 * seat, 2 * seat + 2);
    }

    @Override
    public Laying play(Integer move) {
      played.add(move);
      return this;
    }

    @Override
    public double weight(Integer move) {
      return move == 10 ? 3 : 1;
    }

    @Override
    public double payoff(int seat) {
      return IntStream.range(0, 4)
          .filter(other -> team(other) == team(seat))
          .map(other -> played.get(other + 1))
          .sum();
    }

    @Override
    public int team(int seat) {
      return 100 - seat % teams;
    }

    @Override
    public boolean isSeenBy(Integer move, int seat) {
      return played.isEmpty() || seat == seatToMove();
    }

    /** Blanks all that the seat cannot see, so that a test can tell a view from the truth. */
    @Override
    public Laying copyAsSeenBy(int seat, Random random) {
      Laying copy = new Laying(0, teams);
      IntStream.range(0, 8).forEach(i -> copy.cards.set(i, i / 2 == seat ? cards.get(i) : -1));
      played.forEach(move -> copy.played.add(move >= 10 || hand(seat).contains(move) ? move : -1));
      return copy;
    }
  }

  private static final TabletopArena<Laying, Integer> ARENA =
      TabletopArena.of(seed -> new Laying(seed, 4));
  private static final Contestant<Laying, Integer> HIGH =
      Contestant.of("high", game -> Collections.max(game.moves()));
  private static final Contestant<Laying, Integer> LOW =
      Contestant.of("low", game -> Collections.min(game.moves()));
  private static final Contestant<Laying, Integer> RANDOM = Contestant.random();

  @Test
  void meanPayoffsComeWithIntervalsThatHoldTheTruth() {
    TabletopResult<Integer> result = ARENA.play(HIGH, LOW, 200);

    // The higher of two of the cards 0 to 7 is 5 on average, and the lower is 2.
    assertThat(5.0).isBetween(result.payoff(0).low(), result.payoff(0).high());
    assertThat(2.0).isBetween(result.payoff(1).low(), result.payoff(1).high());
    assertThat(3.0).isBetween(result.lead(0, 1).low(), result.lead(0, 1).high());
    assertThat(result.lead(0, 1).low()).isGreaterThan(2.5);
    assertThat(result.time(0)).isPositive();
    assertThat(result.toString()).matches("200 deals: high .* to .*, low .*; lead .*");
  }

  @Test
  void eachDealIsReplayedWithTheSameCardsAndDiceAndEachContestantInEverySeat() {
    var deals = ARENA.play(List.of(HIGH, LOW, RANDOM, RANDOM), 200).deals();
    for (PlayedDeal<Integer> deal : deals) {
      for (int seat = 0; seat < 4; seat++) {
        int at = seat;
        assertThat(deal.games().stream().map(game -> game.seating().get(at)))
            .containsExactlyInAnyOrder(0, 1, 2, 3);
      }
      assertThat(deal.games().stream().map(game -> game.moves().get(0)).distinct()).hasSize(1);
      for (PlayedDeal.Game<Integer> game : deal.games()) {
        Laying replay = new Laying(deal.seed(), 4);
        for (int move : game.moves()) {
          assertThat(replay.moves()).contains(move);
          replay.play(move);
        }
        assertThat(game.payoffs().get(2)).isEqualTo(replay.payoff(2));
      }
    }
    assertThat(deals.stream().map(deal -> deal.games().get(0).seating()).distinct()).hasSize(6);
    assertThat(deals.stream().filter(deal -> deal.games().get(0).moves().get(0) == 10).count())
        .isBetween(130L, 170L);
  }

  @Test
  void theLuckOfTheCardsCancelsSoAPlayerTiesWithItself() {
    assertThat(ARENA.play(RANDOM, RANDOM, 20).lead(0, 1).mean()).isCloseTo(0, within(1e-9));
  }

  @Test
  void partnersStayTogether() {
    var arena = TabletopArena.of(seed -> new Laying(seed, 2));

    assertThat(arena.play(HIGH, LOW, 1).deals().get(0).games())
        .extracting(PlayedDeal.Game::seating)
        .containsExactly(List.of(0, 1, 0, 1), List.of(1, 0, 1, 0));
  }

  @Test
  void whereAllPlayTogetherEachContestantPlaysEachDealAlone() {
    var result = TabletopArena.of(seed -> new Laying(seed, 1)).play(HIGH, LOW, 50);

    assertThat(result.deals().get(0).games())
        .extracting(PlayedDeal.Game::seating)
        .containsExactly(List.of(0, 0, 0, 0), List.of(1, 1, 1, 1));
    assertThat(4 * 3.0).isBetween(result.lead(0, 1).low(), result.lead(0, 1).high());
    assertThat(result.lead(0, 1).low()).isPositive();
  }

  private static final class Follower implements TabletopPlayer<Laying, Integer> {
    final List<Object> heard = new ArrayList<>();

    @Override
    public void begin(int seat, Laying view) {
      heard.add("seat " + seat + " sees " + view.cards.stream().filter(card -> card >= 0).count());
    }

    @Override
    public void moved(int mover, Optional<Integer> move) {
      heard.add(mover + (move.isPresent() ? " seen" : " hidden"));
    }

    @Override
    public Integer move(Laying view) {
      heard.add("asked, sees " + view.cards.stream().filter(card -> card >= 0).count());
      return view.moves().get(0);
    }

    @Override
    public void end() {
      heard.add("end");
    }
  }

  private static Contestant<Laying, Integer> following(List<Follower> followers) {
    return TabletopPlayer.contestant(
        "engine",
        seed -> {
          followers.add(new Follower());
          return followers.get(followers.size() - 1);
        });
  }

  @Test
  void aPlayerGetsOnlyWhatItsSeatSeesAndCanFollowTheGame() {
    List<Follower> followers = new ArrayList<>();
    ARENA.play(following(followers), RANDOM, 1);

    assertThat(followers).hasSize(4);
    assertThat(followers.get(1).heard)
        .containsExactly(
            "seat 1 sees 2",
            "-1 seen",
            "0 hidden",
            "asked, sees 2",
            "1 seen",
            "2 hidden",
            "3 hidden",
            "end");
  }

  @Test
  void anIllegalMoveNamesTheSeatAndTheMovesEndsTheOtherPlayersAndLosesNoDeal() {
    List<Follower> followers = new ArrayList<>();
    AtomicInteger asked = new AtomicInteger();
    var cheat =
        Contestant.<Laying, Integer>of(
            "cheat", game -> asked.incrementAndGet() > 8 ? 99 : game.moves().get(0));

    var failure =
        catchThrowableOfType(
            TabletopMatchException.class, () -> ARENA.play(cheat, following(followers), 5));

    assertThat(failure.getMessage())
        .matches(
            "The player 'cheat' in seat 0 played the illegal move 99 in deal 2 of seed 0, after the"
                + " moves [12]0");
    assertThat(failure.finished().deals()).hasSize(2);
    assertThat(followers).allMatch(follower -> follower.heard.contains("end"));
  }

  @Test
  void aDealDependsOnlyOnTheSeedAndItsNumberAndPartsAddUp() throws Exception {
    var lineUp = List.of(RANDOM, HIGH);
    List<Integer> heard = new ArrayList<>();
    var whole = ARENA.play(lineUp, 10);
    var late = ARENA.parallel(3).listener(deal -> heard.add(deal.number())).play(lineUp, 6, 10);

    assertThat(ArenaTest.sent(late).plus(ARENA.play(lineUp, 6)).deals()).isEqualTo(whole.deals());
    assertThat(heard).containsExactly(6, 7, 8, 9);
    assertThat(ARENA.seed(1).play(lineUp, 10).deals()).doesNotContainAnyElementsOf(whole.deals());
    assertThatThrownBy(() -> whole.plus(late)).hasMessage("Deal 6 would be counted twice");
  }

  @Test
  void aStopKeepsOnlyTheDealsThatWerePlayedFromEverySeat() {
    AtomicInteger asked = new AtomicInteger();

    assertThat(ARENA.stopWhen(() -> asked.incrementAndGet() > 55).play(HIGH, LOW, 9).deals())
        .isEqualTo(ARENA.play(HIGH, LOW, 2).deals());
  }

  @Test
  void dealsThatAllGoAlikeGiveNoInterval() {
    var result = TabletopArena.of(seed -> new Laying(0, 4).play(10)).play(HIGH, LOW, 50);

    assertThat(result.lead(0, 1).low()).isInfinite();
    assertThat(result.toString()).startsWith("50 deals that all went alike");
    assertThat(ARENA.play(HIGH, LOW, 0).payoff(0)).hasToString("0.00 (-inf to +inf)");
  }

  @Test
  void aBrokenGameOrDealerIsBlamedAndNotThePlayer() {
    Laying only = new Laying(0, 4);
    assertBroken(TabletopArena.of(seed -> only), "returns one game again and again");
    assertBroken(
        TabletopArena.<Laying, Integer>of(
            seed ->
                new Laying(seed, 4) {
                  @Override
                  public double payoff(int seat) {
                    return Double.NaN;
                  }
                }),
        "The payoff of seat 0 is NaN");
    assertBroken(
        TabletopArena.<Laying, Integer>of(
            seed ->
                new Laying(seed, 4) {
                  @Override
                  public Laying copyAsSeenBy(int seat, Random random) {
                    return super.copyAsSeenBy(3 - seat, random);
                  }
                }),
        "copyAsSeenBy must keep the seat's own moves");
    assertBroken(
        TabletopArena.<Laying, Integer>of(
            seed ->
                new Laying(seed, 4) {
                  @Override
                  public Laying copyAsSeenBy(int seat, Random random) {
                    return this;
                  }
                }),
        "copyAsSeenBy returns the game itself");
  }

  private static void assertBroken(TabletopArena<Laying, Integer> arena, String message) {
    assertThatThrownBy(() -> arena.play(HIGH, LOW, 1))
        .hasMessageStartingWith("The game threw in deal 0 of seed 0")
        .hasMessageContaining(message)
        .hasCauseInstanceOf(GameException.class);
  }

  @ParameterizedTest
  @CsvSource({"3, 0.5", "5, 0.9", "10, 0.5", "30, 0.97", "100, 0.25"})
  void theIntervalCoversTheTruthEvenWithFewDealsOrRareResults(int deals, double truth) {
    SplittableRandom random = new SplittableRandom(1);
    int covered = 0;
    for (int match = 0; match < 1000; match++) {
      double[] wins = random.doubles(deals).map(luck -> luck < truth ? 1 : 0).toArray();
      Estimate estimate = Estimate.of(wins, 0, 1);
      covered += estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
    }
    assertThat(covered).isGreaterThan(930);
  }

  @Test
  void withNoRoomForRareResultsTheIntervalIsStudents() {
    // The standard error is 1, and the table gives 2.262 for 9 degrees of freedom.
    double[] samples = {-3, 3, -3, 3, -3, 3, -3, 3, -3, 3};
    assertThat(Estimate.of(samples, -3, 3)).hasToString("0.00 (-2.26 to 2.26)");
  }
}
