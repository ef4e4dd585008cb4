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
import org.jspecify.annotations.Nullable;

/**
 * A seed's endless series of random openings, all of one length. None is over. Without dice, none
 * comes twice while new ones can be found, since it may only repeat its games. With dice each is
 * drawn afresh, since refusing repeats would make rare rolls as common as any.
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
  private int plies;
  private int foundThisRound;
  private int drawn;
  private boolean hasDice;
  private boolean hasRunOut;
  private @Nullable TwoPlayerPlaythrough<S, M> latest;

  /** With no {@code length}, they have the usual one, or less if all of those end the game. */
  Openings(GameCursor<S, M> start, OptionalInt length, long seed) {
    this.start = start;
    this.seed = seed;
    fixedLength = length.isPresent();
    plies = length.orElse(USUAL_PLIES);
    random = new SplittableRandom(Seeds.OPENINGS.of(seed, 0));
  }

  /** A game that has played the opening with this index, to copy. Indexes may not go down. */
  TwoPlayerPlaythrough<S, M> get(int index) {
    while (latest == null || drawn <= index) {
      latest = findNew();
      if (latest == null) {
        startAgain();
      } else {
        drawn++;
        foundThisRound++;
      }
    }
    return latest;
  }

  /** Whether the latest opening may have come before. */
  boolean mayRepeat() {
    return hasRunOut || hasDice;
  }

  private int triesAllowed() {
    long thorough = FEWEST_TRIES + (long) TRIES_PER_SEEN * foundThisRound;
    return drawn == 0 ? MOST_TRIES : (int) Math.min(thorough, MOST_TRIES);
  }

  private @Nullable TwoPlayerPlaythrough<S, M> findNew() {
    for (int tries = triesAllowed(); tries > 0; tries--) {
      var game = new TwoPlayerPlaythrough<>("an opening of seed " + seed, start, List.of());
      if (game.blaming("The game", () -> walk(game))) {
        return game;
      }
    }
    return null;
  }

  /** Plays at random, and says whether that made an opening to use. */
  private boolean walk(TwoPlayerPlaythrough<S, M> game) {
    List<Integer> choices = new ArrayList<>();
    for (int ply = 0; ply < plies; ply++) {
      hasDice |= game.position.player() == Player.CHANCE;
      game.playChance(random);
      if (game.isOver()) {
        return false;
      }
      MoveList legal = game.legal();
      choices.add(random.nextInt(legal.size()));
      game.play(legal.get(choices.get(ply)));
    }
    return !game.isOver() && (hasDice || isNew(game.position, choices));
  }

  private boolean isNew(GameCursor<S, M> end, List<Integer> choices) {
    if (end.key() != GameState.NO_KEY) {
      return seen.add(List.of(end.key(), end.player()));
    }
    // With no key, a record can still tell when two orders of moves meet.
    return seen.add(choices) && (!(end.state() instanceof Node<?, ?> node) || seen.add(node));
  }

  /** No new opening was found: either all have been used, or all of this length end the game. */
  private void startAgain() {
    if (drawn > 0) {
      hasRunOut = true;
      seen.clear();
      foundThisRound = 0;
    } else if (!fixedLength) {
      plies--;
    } else {
      throw new Fault(
          "Every opening of " + plies + " plies that was tried ends the game. Ask for fewer plies.",
          null);
    }
  }
}
