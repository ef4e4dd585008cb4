package io.github.secateur.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DealerTest {
  private final Random random = new Random(1);

  @Test
  void everyLegalDealIsEquallyLikelyAndNoOtherIsMade() {
    int impossible = 0;
    for (int puzzle = 0; puzzle < 60; puzzle++) {
      int[] sizes = new int[2 + puzzle % 3];
      boolean[][] barred = new boolean[6][sizes.length];
      for (boolean[] from : barred) {
        sizes[random.nextInt(sizes.length)]++;
        for (int hand = 0; hand < sizes.length; hand++) {
          from[hand] = random.nextInt(5) == 0;
        }
      }
      Dealer<Integer> dealer = Dealer.of(cards(barred.length), sizes);
      IntStream.range(0, sizes.length).forEach(h -> dealer.cannotHold(h, card -> barred[card][h]));
      Set<String> legal = new HashSet<>();
      enumerate("", sizes.clone(), barred, legal);
      if (legal.isEmpty()) {
        impossible++;
        assertThatIllegalArgumentException()
            .isThrownBy(() -> dealer.deal(random))
            .withMessageStartingWith("No deal is legal");
      } else {
        Map<String, Integer> counts = new HashMap<>();
        for (int deal = 0; deal < 200 * legal.size(); deal++) {
          counts.merge(handOfEachCard(dealer.deal(random), barred.length), 1, Integer::sum);
        }
        assertThat(counts.keySet()).isEqualTo(legal);
        assertEven(counts, 200);
      }
    }
    assertThat(impossible).isBetween(1, 40);
  }

  @Test
  void eachHandIsInAnEvenlyRandomOrder() {
    Map<List<Integer>, Integer> counts = new HashMap<>();
    for (int deal = 0; deal < 24 * 200; deal++) {
      counts.merge(Dealer.of(cards(4), 4).deal(random).get(0), 1, Integer::sum);
    }
    assertThat(counts).hasSize(24);
    assertEven(counts, 200);
  }

  @Test
  void theOrderOfTheUnseenCardsHasNoEffect() {
    List<Integer> shuffled = cards(30);
    Collections.shuffle(shuffled, random);
    assertThat(dealWithVoids(shuffled)).isEqualTo(dealWithVoids(cards(30)));
  }

  private static List<List<Integer>> dealWithVoids(List<Integer> cards) {
    return Dealer.of(cards, 10, 0, 10, 10)
        .cannotHold(0, card -> card < 12)
        .mustHold(3, cards.stream().filter(card -> card % 10 == 0).toList())
        .deal(new Random(5));
  }

  @Test
  void findsTheOnlyLegalDeal() {
    Dealer<Integer> dealer = Dealer.of(cards(52), 13, 13, 13, 13);
    IntStream.range(0, 4).forEach(hand -> dealer.cannotHold(hand, card -> card / 13 > hand));
    List<List<Integer>> hands = dealer.deal(random);
    for (int hand = 0; hand < 4; hand++) {
      assertThat(hands.get(hand).stream().map(card -> card / 13)).hasSize(13).containsOnly(hand);
    }
  }

  @Test
  void dealsADoubleDeckToEightHandsWithDifferentVoids() {
    List<Integer> deck = cards(52);
    deck.addAll(cards(52));
    Dealer<Integer> dealer = Dealer.of(deck, 13, 13, 13, 13, 13, 13, 13, 13);
    IntStream.range(0, 8).forEach(hand -> dealer.cannotHold(hand, card -> card / 13 == hand % 4));
    List<List<Integer>> hands = dealer.deal(random);
    for (int hand = 0; hand < 8; hand++) {
      assertThat(hands.get(hand).stream().map(card -> card / 13)).doesNotContain(hand % 4);
    }
    assertThat(hands.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(deck);
  }

  /** Each of 30 seats is known not to have one role. By symmetry the others are equally likely. */
  @Test
  void dealsEvenlyWhereThereAreTooManyDealsToCount() {
    Dealer<Integer> dealer = Dealer.of(cards(30), IntStream.range(0, 30).map(h -> 1).toArray());
    IntStream.range(0, 30).forEach(hand -> dealer.cannotHold(hand, card -> card == hand));
    Map<Integer, Integer> counts = new HashMap<>();
    for (int deal = 0; deal < 29 * 100; deal++) {
      counts.merge(dealer.deal(random).get(29).get(0), 1, Integer::sum);
    }
    assertThat(counts).hasSize(29).doesNotContainKey(29);
    assertEven(counts, 100);
  }

  @Test
  void aKnownCardIsOneOfSeveralThatAreEqual() {
    List<List<String>> hands =
        Dealer.of(List.of("A", "A", "A", "K"), 2, 1, 1)
            .mustHold(0, List.of("A", "A"))
            .mustHold(2, List.of("A"))
            .deal(random);
    assertThat(hands).containsExactly(List.of("A", "A"), List.of("K"), List.of("A"));
  }

  @Test
  void namesTheCardsAndTheHandsOfAConflict() {
    assertRefused(
        () ->
            Dealer.of(cards(6), 2, 2, 2)
                .cannotHold(0, card -> card < 3)
                .cannotHold(1, card -> card < 3)
                .deal(random),
        "[0, 1, 2] can go only to hand 2, with room for 2, which leaves too few for hands [0, 1]");
    assertRefused(
        () -> Dealer.of(cards(2), 2, 0).cannotHold(0, card -> card == 1).deal(random),
        "no hand can hold [1]");
    assertRefused(
        () -> Dealer.of(cards(2), 2, 0).mustHold(1, List.of(0)).deal(random),
        "[0] can go only to hand 1, with room for 0");
    assertRefused(
        () ->
            Dealer.of(cards(2), 1, 1)
                .mustHold(0, List.of(1))
                .cannotHold(0, c -> c == 1)
                .deal(random),
        "hand 0 both must and cannot hold 1");
    assertRefused(
        () -> Dealer.of(cards(2), 1, 1).mustHold(0, List.of(1)).mustHold(1, List.of(1)),
        "Hand 1 must hold 1, but hand 0 holds it already");
    assertRefused(() -> Dealer.of(cards(2), 2).mustHold(0, List.of(7)), "not among the cards");
  }

  @Test
  void refusesWhatItCannotDeal() {
    assertRefused(() -> Dealer.of(cards(5), 2, 2), "take 4 cards, but there are 5");
    assertRefused(() -> Dealer.of(cards(1), 2, -1), "cannot have -1 cards");
    assertRefused(() -> Dealer.of(cards(1001), 1001), "at most 1000 cards");
    assertRefused(() -> Dealer.of(cards(2), 2).cannotHold(1, card -> true), "no hand 1");
    assertRefused(
        () -> Dealer.of(List.of("2C", "2D"), Comparator.comparing(card -> card.charAt(0)), 1, 1),
        "2C and 2D compare as the same");
  }

  private static void assertRefused(Runnable call, String words) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(words);
  }

  /** Chi-squared is within five standard deviations, and a little, of its mean. */
  private static void assertEven(Map<?, Integer> counts, double each) {
    double chi = counts.values().stream().mapToDouble(n -> (n - each) * (n - each) / each).sum();
    int freedom = counts.size() - 1;
    assertThat(chi).isLessThan(freedom + 5 * Math.sqrt(2 * freedom) + 5);
  }

  private static void enumerate(String dealt, int[] room, boolean[][] barred, Set<String> legal) {
    if (dealt.length() == barred.length) {
      legal.add(dealt);
      return;
    }
    for (int hand = 0; hand < room.length; hand++) {
      if (room[hand] > 0 && !barred[dealt.length()][hand]) {
        room[hand]--;
        enumerate(dealt + hand, room, barred, legal);
        room[hand]++;
      }
    }
  }

  private static String handOfEachCard(List<List<Integer>> hands, int cards) {
    char[] handOf = new char[cards];
    for (int hand = 0; hand < hands.size(); hand++) {
      for (int card : hands.get(hand)) {
        handOf[card] = (char) ('0' + hand);
      }
    }
    return new String(handOf);
  }

  private static List<Integer> cards(int count) {
    return new ArrayList<>(IntStream.range(0, count).boxed().toList());
  }
}
