package io.github.secateur.tabletop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds why no deal is legal. It matches cards to hands by augmenting paths. Where that fails, the
 * hands that it tried are too small for the cards that can go nowhere else (Hall's theorem).
 */
final class Conflict {
  private final long[] places;
  private final int[] room;
  private final int[] handOf;
  private long tried;

  private Conflict(long[] places, int[] sizes) {
    this.places = places;
    this.room = sizes.clone();
    this.handOf = new int[places.length];
    Arrays.fill(handOf, -1);
  }

  /** Throws unless every card can go to one of its {@code places}. */
  static void refuseAny(long[] places, int[] sizes, List<?> cards) {
    Conflict matching = new Conflict(places, sizes);
    for (int card = 0; card < places.length; card++) {
      matching.tried = 0;
      if (!matching.place(card)) {
        throw new IllegalArgumentException("No deal is legal: " + matching.describe(sizes, cards));
      }
    }
  }

  private boolean place(int card) {
    for (int hand = 0; hand < room.length; hand++) {
      if (Ways.has(places[card] & ~tried, hand)) {
        tried |= 1L << hand;
        if (room[hand] > 0 || makeRoom(hand)) {
          room[hand]--;
          handOf[card] = hand;
          return true;
        }
      }
    }
    return false;
  }

  private boolean makeRoom(int hand) {
    for (int card = 0; card < handOf.length; card++) {
      if (handOf[card] == hand && place(card)) {
        room[hand]++;
        return true;
      }
    }
    return false;
  }

  private String describe(int[] sizes, List<?> cards) {
    List<Object> stuck = new ArrayList<>();
    for (int card = 0; card < places.length; card++) {
      if ((places[card] & ~tried) == 0) {
        stuck.add(cards.get(card));
      }
    }
    List<Integer> full = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    int size = 0;
    for (int hand = 0; hand < sizes.length; hand++) {
      if (Ways.has(tried, hand)) {
        full.add(hand);
        size += sizes[hand];
      } else if (sizes[hand] > 0) {
        others.add(hand);
      }
    }
    if (full.isEmpty()) {
      return "no hand can hold " + stuck;
    }
    String conflict = stuck + " can go only to " + name(full) + ", with room for " + size;
    return others.isEmpty() ? conflict : conflict + ", which leaves too few for " + name(others);
  }

  private static String name(List<Integer> hands) {
    return hands.size() == 1 ? "hand " + hands.get(0) : "hands " + hands;
  }
}
