package io.github.secateur.cli.uci;

import io.github.secateur.GameClock;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The arguments of a {@code go} command.
 *
 * @param numbers by name, from 0 to {@link #LARGEST}
 */
record Go(Map<String, Long> numbers, List<String> searchMoves, boolean infinite, boolean ponder) {
  private static final long LARGEST = 1L << 50;
  private static final List<String> LIMITS = List.of("depth", "nodes", "mate", "movetime");
  private static final Set<String> NUMBERED =
      Set.of("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime");

  /** Skips unknown words, as UCI asks. */
  static Go parse(List<String> words, Replies replies) {
    Map<String, Long> numbers = new HashMap<>();
    List<String> searchMoves = new ArrayList<>();
    boolean listingMoves = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (NUMBERED.contains(word)) {
        listingMoves = false;
        if (i + 1 < words.size() && words.get(i + 1).matches("[-+]?[0-9]{1,30}")) {
          // A clock that has run out comes as a negative time.
          BigInteger number = new BigInteger(words.get(++i)).max(BigInteger.ZERO);
          numbers.put(word, number.min(BigInteger.valueOf(LARGEST)).longValue());
        } else {
          replies.remark("Ignoring " + word + ", which needs a whole number after it");
        }
      } else if (word.equals("searchmoves") || word.equals("infinite") || word.equals("ponder")) {
        listingMoves = word.equals("searchmoves");
      } else if (listingMoves) {
        searchMoves.add(word);
      }
    }
    return new Go(numbers, searchMoves, words.contains("infinite"), words.contains("ponder"));
  }

  /** Whether {@code bestmove} must wait to be asked for, even if the position is solved. */
  boolean waitsForStop() {
    return infinite || ponder;
  }

  /** Whether a mate is asked for, which only an exact search is sure to find within its depth. */
  boolean seeksMate() {
    return isGiven("mate");
  }

  boolean isOnClock(Player mover) {
    return numbers.containsKey(letter(mover) + "time");
  }

  /**
   * The tightest of all the limits given. Numbers that limit nothing, such as a depth of 0 or only
   * the other side's clock, get an answer at once if there is no other limit.
   */
  Limits limits(Root root, Duration overhead) {
    Limits limits = Limits.none();
    long depth = isGiven("depth") ? number("depth") : LARGEST;
    depth = seeksMate() ? Math.min(depth, 2 * number("mate") - 1) : depth;
    String side = letter(root.player());
    if (isOnClock(root.player())) {
      int movesToGo = (int) Math.min(number("movestogo"), Integer.MAX_VALUE);
      limits =
          new GameClock(millis(side + "time"), millis(side + "inc"), movesToGo, overhead).limits();
      depth = root.isForced() ? 1 : depth;
    }
    if (isGiven("movetime")) {
      Duration time = millis("movetime");
      limits =
          limits.andTime(limits.maxTime().filter(hard -> hard.compareTo(time) < 0).orElse(time));
    }
    if (isGiven("nodes")) {
      limits = limits.andNodes(number("nodes"));
    }
    boolean isLimited = isOnClock(root.player()) || LIMITS.stream().anyMatch(this::isGiven);
    depth = isLimited || numbers.isEmpty() ? depth : 1;
    return depth < Limits.MAX_PLIES ? limits.andDepth((int) depth) : limits;
  }

  /** Some programs send every limit, with 0 for those that they do not mean. */
  private boolean isGiven(String limit) {
    return number(limit) > 0;
  }

  private static String letter(Player player) {
    return player == Player.MAX ? "w" : "b";
  }

  private long number(String name) {
    return numbers.getOrDefault(name, 0L);
  }

  private Duration millis(String name) {
    return Duration.ofMillis(number(name));
  }
}
