package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.games.tabletop.Ludo;
import io.github.secateur.games.tabletop.Spades;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TabletopCheckTest {
  private static final Sight.Of<Draw> SIGHT =
      (game, seat, sight) -> {
        for (int owner = 0; owner < 3; owner++) {
          Set<Integer> hand = Set.copyOf(game.hands.get(owner));
          if (owner == seat) {
            sight.visible("hand " + owner, hand);
          } else {
            sight.hidden("hand " + owner, hand);
          }
        }
        sight.hidden("deck", game.deck);
        sight.hidden("seed", game.seed);
      };

  private final GameCheck check = new GameCheck().effort(2_000);

  private enum Bug {
    NONE,
    RETURNS_ITSELF,
    SHARES_SCORES,
    SHARES_DISCARDS,
    SHUFFLES_THE_ORIGINAL,
    IGNORES_THE_GENERATOR,
    REDEALS_OWN_HAND,
    REDEALS_OWN_HAND_OFF_TURN,
    LOSES_CARDS,
    LOSES_THE_COUNT,
    PLAIN_COPY,
    KEEPS_NEXT_HAND,
    KEEPS_LAST_HAND,
    KEEPS_DECK,
    KEEPS_SEED,
    KEEPS_TOP_CARD,
    SHUFFLES_EACH_PILE_ALONE,
    SWAPS_ONE_CARD,
    NAN_PAYOFF,
    UNEQUAL_PARTNERS,
    SEAT_OUT_OF_RANGE
  }

  /** Three seats score a card and draw, for 18 turns. An empty deck is reshuffled from a seed. */
  private static final class Draw implements TabletopGame<Draw, Integer> {
    final Bug bug;
    final List<List<Integer>> hands = new ArrayList<>();
    List<Integer> deck = new ArrayList<>();
    List<Integer> discards = new ArrayList<>();
    int[] scores = new int[3];
    long seed;
    int turn;
    int lastTurn = 18;

    Draw(Bug bug) {
      this.bug = bug;
      IntStream.range(9, 18).forEach(deck::add);
      for (int seat = 0; seat < 3; seat++) {
        hands.add(new ArrayList<>(List.of(seat, seat + 3, seat + 6)));
      }
    }

    @Override
    public int seats() {
      return 3;
    }

    @Override
    public int seatToMove() {
      return bug == Bug.SEAT_OUT_OF_RANGE && turn == 3 ? 3 : turn % 3;
    }

    @Override
    public boolean isOver() {
      return turn == lastTurn;
    }

    @Override
    public List<Integer> moves() {
      return hands.get(turn % 3);
    }

    @Override
    public Draw play(Integer card) {
      moves().remove(card);
      discards.add(card);
      if (deck.isEmpty()) {
        deck.addAll(discards);
        discards.clear();
        Collections.shuffle(deck, new Random(seed++));
      }
      moves().add(deck.remove(0));
      scores[turn++ % 3] += card;
      return this;
    }

    @Override
    public double payoff(int seat) {
      return bug == Bug.NAN_PAYOFF && seat == 2 ? Double.NaN : scores[seat];
    }

    @Override
    public int team(int seat) {
      return bug == Bug.UNEQUAL_PARTNERS ? seat % 2 : seat;
    }

    @Override
    public Draw copyAsSeenBy(int seat, Random random) {
      if (bug == Bug.RETURNS_ITSELF) {
        return this;
      }
      Draw copy = new Draw(bug);
      copy.hands.clear();
      hands.forEach(hand -> copy.hands.add(new ArrayList<>(hand)));
      copy.deck = new ArrayList<>(deck);
      copy.discards = bug == Bug.SHARES_DISCARDS ? discards : new ArrayList<>(discards);
      copy.scores = bug == Bug.SHARES_SCORES ? scores : scores.clone();
      copy.turn = turn;
      copy.lastTurn = bug == Bug.LOSES_THE_COUNT && turn > 0 ? -1 : lastTurn;
      copy.seed = bug == Bug.KEEPS_SEED || bug == Bug.PLAIN_COPY ? seed : random.nextLong();
      copy.redeal(
          seat, bug == Bug.IGNORES_THE_GENERATOR ? new Random(STRAY.incrementAndGet()) : random);
      if (bug == Bug.SHUFFLES_THE_ORIGINAL && turn > 0) {
        Collections.shuffle(deck, random);
      }
      if (bug == Bug.LOSES_CARDS && turn > 0) {
        copy.hands.get((seat + 1) % 3).clear();
      }
      return copy;
    }

    private void redeal(int seat, Random random) {
      List<List<Integer>> piles = new ArrayList<>();
      for (int other = 0; other < 3; other++) {
        boolean isKept =
            switch (bug) {
              case REDEALS_OWN_HAND -> false;
              case REDEALS_OWN_HAND_OFF_TURN -> other == seat && seat == seatToMove();
              case KEEPS_NEXT_HAND -> other == seat || other == (seat + 1) % 3;
              case KEEPS_LAST_HAND -> other == seat || other == 2;
              default -> other == seat;
            };
        piles.add(isKept ? new ArrayList<>() : hands.get(other));
      }
      int keptOfDeck = bug == Bug.KEEPS_DECK ? deck.size() : bug == Bug.KEEPS_TOP_CARD ? 1 : 0;
      piles.add(deck.subList(Math.min(keptOfDeck, deck.size()), deck.size()));
      if (bug == Bug.SHUFFLES_EACH_PILE_ALONE) {
        piles.forEach(pile -> Collections.shuffle(pile, random));
        return;
      }
      List<Integer> unseen = new ArrayList<>();
      piles.forEach(unseen::addAll);
      if (bug == Bug.SWAPS_ONE_CARD) {
        Collections.swap(unseen, random.nextInt(unseen.size()), random.nextInt(unseen.size()));
      } else if (bug != Bug.PLAIN_COPY) {
        Collections.shuffle(unseen, random);
      }
      piles.forEach(pile -> pile.replaceAll(card -> unseen.remove(0)));
    }
  }

  private static final AtomicLong STRAY = new AtomicLong();

  /** An open game for three, as a record: count to ten by ones and twos. */
  private record Count<M>(int total, int turn, IntFunction<M> move, boolean hidesMoves)
      implements TabletopGame<Count<M>, M> {
    Count(IntFunction<M> move) {
      this(0, 0, move, false);
    }

    @Override
    public int seats() {
      return 3;
    }

    @Override
    public int seatToMove() {
      return turn % 3;
    }

    @Override
    public boolean isOver() {
      return total >= 10;
    }

    @Override
    public List<M> moves() {
      return List.of(move.apply(1), move.apply(2));
    }

    @Override
    public Count<M> play(M step) {
      return new Count<>(total + (step.toString().equals("1") ? 1 : 2), turn + 1, move, hidesMoves);
    }

    @Override
    public double payoff(int seat) {
      return seat == turn % 3 ? 0 : 1;
    }

    @Override
    public boolean isSeenBy(M step, int seat) {
      return !hidesMoves;
    }

    @Override
    public Count<M> copyAsSeenBy(int seat, Random random) {
      return this;
    }
  }

  @Test
  void aCorrectGameThatReshufflesPassesAndIsLeftAsItWas() {
    Draw game = new Draw(Bug.NONE);
    for (int seed = 0; seed < 3; seed++) {
      assertThat(check.seed(seed).verify(game, SIGHT)).isEmpty();
    }
    assertThat(check.verify(game, (draw, seat, sight) -> sight.hidden("hands", draw.hands)))
        .isEmpty();
    assertThat(game).usingRecursiveComparison().isEqualTo(new Draw(Bug.NONE));
  }

  @Test
  void theExamplesPass() {
    assertThat(check.verify(new Hearts(new Random(1)))).hasSize(1);
    assertThat(check.verify(new Spades(new Random(1)))).hasSize(1);
    assertThat(check.effort(100).verify(new Ludo(2), (game, seat, sight) -> {})).isEmpty();
  }

  @Test
  void aHandThatOneSeatCanWorkOutNearTheEndRaisesNoAlarm() {
    for (int seed = 10; seed < 30; seed++) {
      Random random = new Random(seed);
      Hearts game = new Hearts(random);
      for (int ply = 0; ply < 52 + seed % 8; ply++) {
        game.play(game.moves().get(random.nextInt(game.moves().size())));
      }
      assertThat(check.verify(game)).hasSize(1);
    }
  }

  @Test
  void anOpenGamePassesWithNothingUntestedOnceItIsSaidToBeOpen() {
    var game = new Count<>(step -> step);

    assertThat(check.verify(game)).singleElement().asString().contains("only if nothing is hidden");
    assertThat(check.verify(game, (count, seat, sight) -> sight.visible("all", count))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RETURNS_ITSELF        | changed the original
          SHARES_SCORES         | share something mutable
          SHARES_DISCARDS       | share something mutable
          SHUFFLES_THE_ORIGINAL | Copies that were made on the way changed the game
          IGNORES_THE_GENERATOR | do not come from the generator
          REDEALS_OWN_HAND      | The copy for seat 0 changed that seat's own moves
          LOSES_CARDS           | The game is not over but has no moves
          LOSES_THE_COUNT       | A copy has not ended
          KEEPS_NEXT_HAND       | is never dealt anew for seat
          SWAPS_ONE_CARD        | Copies give away part of the real deal
          NAN_PAYOFF            | The payoff of seat 2 is NaN
          UNEQUAL_PARTNERS      | Seats 0 and 2 are partners
          SEAT_OUT_OF_RANGE     | seatToMove() is 3
          """)
  void theRulesAloneShowMostFaults(Bug bug, String words) {
    assertReports(() -> check.verify(new Draw(bug)), words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          PLAIN_COPY      | no copy dealt anything anew | 'hand 1' is hidden from seat 0
          KEEPS_LAST_HAND | seat 2 in the copies for seat 0  | 'hand 2' is hidden from seat 0
          KEEPS_DECK      | a deck or a seed            | 'deck' is hidden from seat 0
          KEEPS_SEED      | a deck or a seed            | 'seed' is hidden from seat 0
          """)
  void whatIsNeverDealtAnewIsUntestedWithoutASightAndAFaultWithOne(
      Bug bug, String untested, String fault) {
    assertThat(check.verify(new Draw(bug))).singleElement().asString().contains(untested);
    assertReports(() -> check.verify(new Draw(bug), SIGHT), fault);
  }

  @Test
  void aHiddenPileThatIsDealtAnewOnlyInPartIsAFault() {
    assertReports(
        () -> check.verify(new Draw(Bug.KEEPS_TOP_CARD), SIGHT),
        "the first card of 'deck' is hidden, but none");
    assertReports(
        () -> check.verify(new Draw(Bug.SWAPS_ONE_CARD), SIGHT),
        "Copies give away part of the real deal in 'hand");
  }

  @Test
  void aHandThatIsOnlyShuffledDoesNotPassInSilence() {
    Draw game = new Draw(Bug.SHUFFLES_EACH_PILE_ALONE);
    Sight.Of<Draw> asLists =
        (draw, seat, sight) -> {
          sight.hidden("next hand", draw.hands.get((seat + 1) % 3));
          sight.hidden("deck", draw.deck);
        };

    assertThat(check.verify(game)).singleElement().asString().contains("no hand seems to be dealt");
    assertThat(check.verify(game, asLists)).anyMatch(test -> test.contains("changed its order"));
    assertThat(check.verify(new Draw(Bug.NONE), asLists)).isEmpty();
  }

  @Test
  void aPartThatCannotBeComparedIsAFault() {
    assertReports(
        () ->
            check.verify(
                new Draw(Bug.NONE), (game, seat, sight) -> sight.hidden("x", new Object())),
        "needs equals or toString");
  }

  /** A value with no text of its own. */
  private static final class Tile {
    final int number;

    Tile(int number) {
      this.number = number;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Tile tile && tile.number == number;
    }

    @Override
    public int hashCode() {
      return number;
    }
  }

  /** One seat takes a known tile, and then one that it has not seen. */
  private record Solitaire(int hidden, int turn) implements TabletopGame<Solitaire, Tile> {
    @Override
    public int seats() {
      return 1;
    }

    @Override
    public int seatToMove() {
      return 0;
    }

    @Override
    public boolean isOver() {
      return turn == 2;
    }

    @Override
    public List<Tile> moves() {
      return List.of(new Tile(turn * hidden));
    }

    @Override
    public Solitaire play(Tile tile) {
      return new Solitaire(hidden, turn + 1);
    }

    @Override
    public double payoff(int seat) {
      return hidden;
    }

    @Override
    public Solitaire copyAsSeenBy(int seat, Random random) {
      return turn == 0 ? new Solitaire(random.nextInt(9), 0) : this;
    }
  }

  @Test
  void valuesThatPrintAlikeRaiseNoAlarm() {
    Solitaire game = new Solitaire(1, 0);

    assertThat(check.verify(game)).hasSize(1);
    assertThat(check.verify(game, (it, seat, sight) -> sight.hidden("tile", new Tile(it.hidden()))))
        .isEmpty();
  }

  @Test
  void aReportSaysHowToGetToTheFault() {
    String report = catchThrowable(() -> check.verify(new Draw(Bug.LOSES_CARDS))).getMessage();
    Matcher step =
        Pattern.compile(
                "(?:Where:|Then) in copyAsSeenBy\\((\\d), new Random\\((\\d+)\\)\\)(?:, after the moves (.*))?")
            .matcher(report);
    Draw game = new Draw(Bug.LOSES_CARDS);
    while (step.find()) {
      game =
          game.copyAsSeenBy(
              Integer.parseInt(step.group(1)), new Random(Long.parseLong(step.group(2))));
      for (String move : step.group(3) == null ? new String[0] : step.group(3).split(" ", -1)) {
        assertThat(game.moves()).contains(Integer.valueOf(move));
        game.play(Integer.valueOf(move));
      }
    }
    assertThat(game.moves()).as(report).isEmpty();
  }

  @Test
  void aCopyMustKeepWhatIsVisible() {
    assertReports(
        () -> check.verify(new Draw(Bug.REDEALS_OWN_HAND_OFF_TURN), SIGHT),
        "The copy for seat 1 changed 'hand 1', which that seat sees");
  }

  @Test
  void aGameWithHiddenMovesMustDealSomethingAnew() {
    assertReports(
        () -> check.verify(new Count<>(0, 0, step -> step, true)), "isSeenBy hides moves");
  }

  private static class Bare {
    final int step;

    Bare(int step) {
      this.step = step;
    }

    @Override
    public String toString() {
      return "" + step;
    }
  }

  @SuppressWarnings({"EqualsHashCode", "overrides"})
  private static final class NoHashCode extends Bare {
    NoHashCode(int step) {
      super(step);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bare bare && bare.step == step;
    }
  }

  private static final class AllEqual extends Bare {
    AllEqual(int step) {
      super(step);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof AllEqual;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @Test
  void movesMustBeValues() {
    assertReports(() -> check.verify(new Count<>(Bare::new)), "have no usable equals");
    assertReports(() -> check.verify(new Count<>(step -> new int[] {step})), "no usable equals");
    assertReports(() -> check.verify(new Count<>(NoHashCode::new)), "have no usable hashCode");
    assertReports(
        () -> check.verify(new Count<>(AllEqual::new)), "are equal, but lead to different games");
  }

  @Test
  void aGameThatRandomPlayNeverEndsIsReportedAsUntested() {
    var endless = new Count<>(Integer.MIN_VALUE, 0, step -> step, false);

    assertThat(check.effort(10).verify(endless))
        .anyMatch(test -> test.contains("how the game ends"));
  }

  private static void assertReports(ThrowingCallable verifying, String words) {
    assertThatThrownBy(verifying)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(words, "\nWhere: ");
  }
}
