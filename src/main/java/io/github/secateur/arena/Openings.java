package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * A seed's endless series of random openings. None is over, and none comes twice while new ones can
 * be found: a repeated opening would repeat its games, which adds no evidence.
 */
final class Openings<S, M> {
  private static final int USUAL_PLIES = 4;
  private static final int FEWEST_TRIES = 64;
  private static final int MOST_TRIES = 2000;
  // So that the last of equally likely openings is all but sure to be found.
  private static final int TRIES_PER_SEEN = 16;

  private final GameCursor<S, M> start;
  private final long seed;
  private final boolean fixedLength;
  private final SplittableRandom random;
  private final Set<Object> seen = new HashSet<>();
  private int firstPlies;
  private int plies;
  private int foundAtThisLength;
  private int drawn;
  // Dice make games from one opening differ, so there is no need for longer ones.
  private boolean diceFollowMoves;
  private boolean hasRunOut;
  private Playthrough<S, M> latest;

  /** With no {@code length}, openings get longer as they run out, or shorter if all are over. */
  Openings(GameCursor<S, M> start, OptionalInt length, long seed) {
    this.start = start;
    this.seed = seed;
    fixedLength = length.isPresent();
    firstPlies = length.orElse(USUAL_PLIES);
    plies = firstPlies;
    random = new SplittableRandom(Seeds.OPENINGS.of(seed, 0));
    latest = new Playthrough<>(start);
  }

  /** A game that has played the opening with this index. Indexes may not go down. */
  Playthrough<S, M> get(int index) {
    for (; drawn <= index; drawn++) {
      while (!findNew()) {
        changeLength();
      }
    }
    return latest.copy();
  }

  /** Whether the latest opening came before, with no dice known to make its games differ. */
  boolean repeatsGames() {
    return hasRunOut && !diceFollowMoves;
  }

  private int triesAllowed() {
    if (seen.isEmpty()) {
      return MOST_TRIES;
    }
    // Hunting down the rarest openings is slow, and needless where longer ones will do.
    long thorough = FEWEST_TRIES + (long) TRIES_PER_SEEN * foundAtThisLength;
    return fixedLength ? (int) Math.min(thorough, MOST_TRIES) : FEWEST_TRIES;
  }

  private boolean findNew() {
    for (int tries = triesAllowed(); tries > 0; tries--) {
      latest = new Playthrough<>(start);
      try {
        if (walk(latest)) {
          foundAtThisLength++;
          return true;
        }
      } catch (RuntimeException | AssertionError e) {
        throw new Fault(
            "The game threw in an opening of seed " + seed + ", " + latest.place() + ": " + e, e);
      }
    }
    return false;
  }

  /** Plays at random, and says whether that made a new opening. */
  private boolean walk(Playthrough<S, M> game) {
    List<Integer> choices = new ArrayList<>();
    for (int ply = 0; ply < plies; ply++) {
      diceFollowMoves |= ply > 0 && game.position().player() == Player.CHANCE;
      game.roll(random);
      if (game.isOver()) {
        return false;
      }
      MoveList legal = game.legal();
      choices.add(random.nextInt(legal.size()));
      game.play(legal.get(choices.get(ply)));
    }
    if (game.isOver()) {
      return false;
    }
    GameCursor<S, M> end = game.position();
    if (end.key() != GameState.NO_KEY) {
      return seen.add(List.of(end.key(), end.player()));
    }
    // With no key, a record can still tell when two orders of moves meet.
    boolean rolled = game.moves().size() > plies;
    return seen.add(rolled ? List.of(choices, game.moves()) : choices)
        && (!(end.state() instanceof Node<?, ?> node) || seen.add(node));
  }

  private void changeLength() {
    if (seen.isEmpty() && fixedLength) {
      throw new Fault(
          "Every opening of " + plies + " plies that was tried ends the game. Ask for fewer plies.",
          null);
    }
    if (seen.isEmpty()) {
      plies = --firstPlies;
    } else if (!fixedLength && !diceFollowMoves && foundAtThisLength > 0) {
      plies++;
    } else {
      hasRunOut = true;
      seen.clear();
      plies = firstPlies;
    }
    foundAtThisLength = 0;
  }
}
