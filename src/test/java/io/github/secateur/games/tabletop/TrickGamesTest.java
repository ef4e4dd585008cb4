package io.github.secateur.games.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.PlayoutRule;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Follows random hands of Hearts and Spades with a plain second statement of their rules. */
class TrickGamesTest {
  private static final int SPADES = 2;
  private static final int HEARTS = 3;
  private static final Card QUEEN = new Card(36);

  private final Random random = new Random(1);

  @Test
  void heartsKeepsItsRules() {
    int moons = 0;
    for (int deal = 0; deal < 120; deal++) {
      int offset = deal % 4;
      Hearts game = new Hearts(random, offset);
      List<List<Card>> hands = pass(game, offset);
      List<Card> played = new ArrayList<>();
      int[] points = new int[4];
      int leader = IntStream.range(0, 4).filter(s -> hands.get(s).contains(new Card(0))).sum();
      while (!game.isOver()) {
        List<Card> trick = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
          List<Card> hand = hands.get((leader + i) % 4);
          List<Card> legal = played.isEmpty() ? List.of(new Card(0)) : following(hand, trick);
          boolean isBroken = played.stream().anyMatch(card -> points(card) > 0);
          if (played.size() < 4) {
            legal = preferring(legal, legal.stream().filter(card -> points(card) == 0).toList());
          } else if (i == 0 && !isBroken) {
            legal = preferring(legal, legal.stream().filter(card -> suit(card) != HEARTS).toList());
          }
          assertThat(game.seatToMove()).isEqualTo((leader + i) % 4);
          assertThat(Set.copyOf(game.moves())).isEqualTo(Set.copyOf(legal));
          Card card = any(legal);
          game.play(card);
          hand.remove(card);
          trick.add(card);
          played.add(card);
        }
        leader = (leader + winner(trick, -1)) % 4;
        points[leader] += trick.stream().mapToInt(TrickGamesTest::points).sum();
      }
      boolean isMoon = Arrays.stream(points).anyMatch(taken -> taken == 26);
      moons += isMoon ? 1 : 0;
      for (int seat = 0; seat < 4; seat++) {
        assertThat(game.payoff(seat)).isEqualTo(isMoon ? points[seat] - 26 : -points[seat]);
      }
    }
    assertThat(moons).isPositive();
  }

  private List<List<Card>> pass(Hearts game, int offset) {
    List<List<Card>> hands = IntStream.range(0, 4).mapToObj(game::hand).toList();
    for (int i = 0; i < (offset == 0 ? 0 : 12); i++) {
      Card card = any(game.moves());
      assertThat(game.isSeenBy(card, (i / 3 + offset) % 4)).isFalse();
      assertThat(hands.get(i / 3).remove(card)).isTrue();
      hands.get((i / 3 + offset) % 4).add(card);
      game.play(card);
    }
    return hands;
  }

  @Test
  void aCopyOfHeartsKeepsPassedCardsAndVoidsWhereTheyAre() {
    Hearts game = new Hearts(random);
    List<Card> passed = game.hand(0);
    pass(game, 1);
    passed.removeAll(game.hand(0));
    Set<List<Integer>> voids = new HashSet<>();
    List<Card> trick = new ArrayList<>();
    while (!game.isOver()) {
      Hearts copy = game.copyAsSeenBy(0, random);
      assertThat(copy.hand(1).containsAll(passed)).isTrue();
      voids.forEach(v -> assertThat(copy.hand(v.get(0))).noneMatch(card -> suit(card) == v.get(1)));
      Card card = any(game.moves());
      trick.add(card);
      if (suit(card) != suit(trick.get(0))) {
        voids.add(List.of(game.seatToMove(), suit(trick.get(0))));
      }
      passed.remove(card);
      game.play(card);
      if (trick.size() == 4) {
        trick.clear();
      }
    }
    assertThat(voids).isNotEmpty();
  }

  @Test
  void spadesKeepsItsRules() {
    for (int deal = 0; deal < 40; deal++) {
      List<List<Card>> hands =
          IntStream.range(0, 4).mapToObj(new Hearts(new Random(deal))::hand).toList();
      Spades game = new Spades(new Random(deal)); // The same seed deals the same cards.
      int[] bids = random.ints(4, 0, 5).toArray();
      Arrays.stream(bids).forEach(bid -> game.play(new Spades.Bid(bid)));
      int[] taken = new int[4];
      boolean isBroken = false;
      for (int leader = 0; !game.isOver(); taken[leader]++) {
        List<Card> trick = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
          List<Card> hand = hands.get((leader + i) % 4);
          List<Card> legal = following(hand, trick);
          if (i == 0 && !isBroken) {
            legal = preferring(legal, legal.stream().filter(card -> suit(card) != SPADES).toList());
          }
          assertThat(game.moves()).isEqualTo(legal.stream().map(Spades.Play::new).toList());
          Card card = any(legal);
          game.play(new Spades.Play(card));
          hand.remove(card);
          trick.add(card);
          isBroken |= suit(card) == SPADES;
        }
        leader = (leader + winner(trick, SPADES)) % 4;
      }
      int lead = score(bids, taken, 0) - score(bids, taken, 1);
      assertThat(IntStream.range(0, 4).map(seat -> (int) game.payoff(seat)))
          .containsExactly(lead, -lead, lead, -lead);
    }
  }

  private static int score(int[] bids, int[] taken, int team) {
    int contract = bids[team] + bids[team + 2];
    int tricks = 0;
    int nils = 0;
    for (int seat : new int[] {team, team + 2}) {
      tricks += bids[seat] > 0 ? taken[seat] : 0;
      nils += bids[seat] > 0 ? 0 : taken[seat] == 0 ? 100 : -100 + taken[seat];
    }
    return nils + (tricks >= contract ? 10 * contract + tricks - contract : -10 * contract);
  }

  @Test
  void copiesDependOnlyOnWhatTheSeatSeesAndTheRulesOfThumbAreLegal() {
    for (int deal = 0; deal < 2; deal++) {
      follow(new Hearts(random), Hearts::viewOf, Hearts::ruleOfThumb);
      follow(new Spades(random), Spades::viewOf, Spades::ruleOfThumb);
    }
  }

  private <G extends TabletopGame<G, M>, M> void follow(
      G game, BiFunction<G, Integer, String> view, PlayoutRule<G, M> rule) {
    while (!game.isOver()) {
      int seat = random.nextInt(4);
      G twin = game.copyAsSeenBy(seat, random);
      assertThat(view.apply(twin, seat)).isEqualTo(view.apply(game, seat));
      for (int other = 0; other < 4; other++) {
        assertThat(view.apply(twin.copyAsSeenBy(seat, new Random(7)), other))
            .isEqualTo(view.apply(game.copyAsSeenBy(seat, new Random(7)), other));
      }
      assertThat(rule.choose(game, game.moves(), random)).isIn(game.moves());
      game.play(any(game.moves()));
    }
  }

  @Test
  void anIllegalMoveIsRefused() {
    Hearts hearts = new Hearts(random);
    assertThatIllegalArgumentException().isThrownBy(() -> hearts.play(hearts.hand(1).get(0)));
    assertThatIllegalArgumentException().isThrownBy(() -> new Hearts(random, 0).play(QUEEN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Spades(random).play(new Spades.Bid(14)));
    assertThat(List.of(new Card(0), QUEEN, new Card(47))).hasToString("[2C, QS, 10H]");
  }

  private <T> T any(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }

  private static int suit(Card card) {
    return card.index() / 13;
  }

  private static int points(Card card) {
    return card.equals(QUEEN) ? 13 : suit(card) == HEARTS ? 1 : 0;
  }

  private static List<Card> preferring(List<Card> all, List<Card> some) {
    return some.isEmpty() ? all : some;
  }

  private static List<Card> following(List<Card> hand, List<Card> trick) {
    return preferring(
        hand,
        hand.stream().filter(c -> !trick.isEmpty() && suit(c) == suit(trick.get(0))).toList());
  }

  private static int winner(List<Card> trick, int trumps) {
    Comparator<Card> bySuit =
        Comparator.comparingInt(c -> suit(c) == trumps ? 2 : suit(c) == suit(trick.get(0)) ? 1 : 0);
    return trick.indexOf(trick.stream().max(bySuit.thenComparingInt(Card::rank)).orElseThrow());
  }
}
