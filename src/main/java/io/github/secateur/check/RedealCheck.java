package io.github.secateur.check;

import io.github.secateur.check.Playout.Turn;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Checks that {@code copyAsSeenBy} keeps what a seat sees and deals the rest anew. It goes by the
 * author's {@link Sight} if there is one. Without it, a hand shows only in its owner's moves.
 */
final class RedealCheck<G extends TabletopGame<G, M>, M> {
  private static final String ADVICE =
      "copyAsSeenBy must deal anew all that the seat cannot see, or the search cheats.";
  private static final String COMPARABLE = "Each part of a sight needs equals or toString.";
  private static final String MOVES = "the moves";
  private static final int ALL_SEATS = -1;
  // With fewer, a part that is dealt anew might have come out the same each time.
  private static final int ENOUGH_COPIES = 50;
  // Near the end of a game, one seat may work out a hand that another cannot.
  private static final int TOO_MANY_HANDS_TO_WORK_OUT = 100;
  private static final double STANDARD_ERRORS = 6;
  private static final int PLIES_COMPARED = 200;
  private static final int TURNS_PER_COMPARISON = 10;

  /** A hidden part by its name, or a hand by its owner's seat, in the copies for one seat. */
  private record Part(int seat, Object name) {}

  /** One seat's view of one game. */
  private static final class View implements Sight {
    final Map<String, @Nullable Object> visible = new LinkedHashMap<>();
    final Map<String, @Nullable Object> hidden = new LinkedHashMap<>();

    @Override
    public void visible(String name, @Nullable Object part) {
      visible.put(quoted(name), part);
    }

    @Override
    public void hidden(String name, @Nullable Object part) {
      hidden.put(quoted(name), part);
    }

    private String quoted(String name) {
      String quoted = "'" + name + "'";
      if (visible.containsKey(quoted) || hidden.containsKey(quoted)) {
        throw new Fault("Two parts are called " + quoted, "Give each part a name of its own.");
      }
      return quoted;
    }
  }

  /** How often a part of a copy was more like its source than like another deal, and less. */
  private static final class Likeness {
    int more;
    int less;

    void add(int withSource, int withAnother) {
      more += withSource > withAnother ? 1 : 0;
      less += withSource < withAnother ? 1 : 0;
    }
  }

  private final G root;
  private final Sight.@Nullable Of<G> sight;
  private final Map<Part, Integer> namedParts = new LinkedHashMap<>();
  private final Map<Part, Integer> hands = new LinkedHashMap<>();
  private final Map<Part, Set<Set<M>>> handsDealt = new HashMap<>();
  private final Set<Part> changed = new HashSet<>();
  // The hidden parts that are collections, and whether any copy put other cards in them.
  private final Map<Part, Boolean> pileGotOtherCards = new LinkedHashMap<>();
  private boolean anyCopyDiffered;
  private int choicesUnseen;
  private final Map<String, Likeness> likenesses = new LinkedHashMap<>();

  RedealCheck(G root, Sight.@Nullable Of<G> sight) {
    this.root = root;
    this.sight = sight;
  }

  /** Compares a game with a copy for {@code seat}, and changes neither. */
  void compare(G game, Turn<M> turn, int seat, G copy, Turn<M> seen, SplittableRandom random) {
    View truth = viewOf(game, seat);
    View dealt = viewOf(copy, seat);
    truth.visible.forEach((name, part) -> requireKept(seat, name, part, dealt.visible.get(name)));
    truth.hidden.forEach((name, part) -> countHidden(seat, name, part, dealt.hidden.get(name)));
    if (turn.mover() != seat && turn.mover() != TabletopGame.CHANCE) {
      count(hands, seat, turn.mover(), turn.equals(seen));
      Set<Set<M>> dealtSoFar =
          handsDealt.computeIfAbsent(new Part(seat, turn.mover()), hand -> new HashSet<>());
      if (dealtSoFar.size() < TOO_MANY_HANDS_TO_WORK_OUT) {
        dealtSoFar.add(seen.moves());
      }
    }
    anyCopyDiffered |= !changed.isEmpty() || !turn.equals(seen);
    if (seat == random.nextInt(game.seats())) {
      noteLikeness(copy, anyCopy(game, seat, random).game(), seat, random);
      anyCopyDiffered = anyCopyDiffered || twoCopiesGoDifferently(game, seat, random);
    }
  }

  /** Notes a choice that some seat does not see, and so a secret that copies must not keep. */
  void notePlaying(G game, M move, Turn<M> next) {
    for (int seat = 0; seat < game.seats() && next.mover() != game.seatToMove(); seat++) {
      boolean isUnseen = seat == next.mover() && !game.isSeenBy(move, seat);
      choicesUnseen += isUnseen && !next.moves().isEmpty() && game.moves().size() > 1 ? 1 : 0;
    }
  }

  private static void requireKept(
      int seat, String name, @Nullable Object part, @Nullable Object inCopy) {
    if (!Parts.same(part, inCopy)) {
      throw new Fault(
          ("The copy for seat " + seat + " changed " + name + ", which that seat sees, from ")
              + (Look.shown(Look.text(part)) + " to " + Look.shown(Look.text(inCopy))),
          "copyAsSeenBy must keep all that the seat sees. If the order of a hand means nothing,"
              + " give it to the sight as a set. "
              + COMPARABLE);
    }
  }

  private void countHidden(int seat, String name, @Nullable Object part, @Nullable Object inCopy) {
    count(namedParts, seat, name, Parts.same(part, inCopy));
    if (Parts.isPile(part)) {
      pileGotOtherCards.merge(
          new Part(seat, name), !Parts.holdTheSame(part, inCopy), Boolean::logicalOr);
    }
    // A shuffle that is off by one keeps an end, and one of the ends is the next card drawn.
    // The seats count together, since in a list of roles each knows its own.
    List<?> ends = Parts.endsOf(part);
    List<?> endsInCopy = Parts.endsOf(inCopy);
    for (int i = 0; i < Math.min(ends.size(), endsInCopy.size()); i++) {
      String end = (i == 0 ? "the first card of " : "the last card of ") + name;
      count(namedParts, ALL_SEATS, end, Parts.same(ends.get(i), endsInCopy.get(i)));
    }
  }

  private void count(Map<Part, Integer> copies, int seat, Object name, boolean isKept) {
    Part part = new Part(seat, name);
    copies.merge(part, 1, Integer::sum);
    if (!isKept) {
      changed.add(part);
    }
  }

  private boolean twoCopiesGoDifferently(G game, int seat, SplittableRandom random) {
    if (random.nextInt(TURNS_PER_COMPARISON) != 0) {
      return false; // An open game would otherwise pay for this at every turn.
    }
    Playout<G, M> one = anyCopy(game, seat, random);
    Playout<G, M> two = anyCopy(game, seat, random);
    List<Turn<M>> turns =
        Fault.placing(
            () -> "Further on, " + one.place(), () -> one.playOut(PLIES_COMPARED, random));
    return Fault.placing(() -> "Further on, " + two.place(), () -> !two.follows(turns, one.played));
  }

  private Playout<G, M> anyCopy(G game, int seat, SplittableRandom random) {
    return Playout.ofCopy(game, seat, Playout.anyDeal(random));
  }

  /**
   * The two games look the same to the seat. So an honest copy of one is as likely to resemble the
   * other as its own source.
   */
  private void noteLikeness(G source, G another, int seat, SplittableRandom random) {
    int deal = Playout.anyDeal(random);
    Map<String, @Nullable Object> dealt =
        secretsOf(Playout.ofCopy(source, seat, deal).game(), seat);
    Map<String, @Nullable Object> again =
        secretsOf(Playout.ofCopy(source, seat, deal).game(), seat);
    Map<String, @Nullable Object> ofSource = secretsOf(source, seat);
    Map<String, @Nullable Object> ofAnother = secretsOf(another, seat);
    dealt.forEach(
        (name, part) -> {
          // A part that never compares as the same would seem to be dealt anew every time.
          if (!name.equals(MOVES) && !Parts.same(part, again.get(name))) {
            throw new Fault(
                "Two copies made with equal generators differ in " + name,
                "Deal only from the generator that copyAsSeenBy is given. " + COMPARABLE);
          }
          likenesses
              .computeIfAbsent(name, unused -> new Likeness())
              .add(
                  Parts.likeness(part, ofSource.get(name)),
                  Parts.likeness(part, ofAnother.get(name)));
        });
  }

  /** All that could show how a game was dealt, by the names that a report uses. */
  private Map<String, @Nullable Object> secretsOf(G game, int seat) {
    Map<String, @Nullable Object> secrets = viewOf(game, seat).hidden;

    secrets.put(MOVES, game.isOver() ? Set.of() : new HashSet<>(game.moves()));
    return secrets;
  }

  /** Throws for a secret that copies keep, and returns what could not be tested. */
  List<String> conclude() {
    likenesses.forEach(RedealCheck::refuseLeak);
    if (choicesUnseen >= ENOUGH_COPIES && !anyCopyDiffered && sight == null) {
      throw new Fault("isSeenBy hides moves, but no copy ever deals anything anew", ADVICE);
    }
    return namedParts.isEmpty() ? concludeFromMoves() : concludeFromSight();
  }

  private static void refuseLeak(String name, Likeness copies) {
    if (copies.more - copies.less > STANDARD_ERRORS * Math.sqrt(copies.more + copies.less)) {
      throw new Fault(
          ("Copies give away part of the real deal in " + name + ": " + copies.more + " were more")
              + (" like it than like another deal, and only " + copies.less + " were less"),
          "Pool all the unseen cards, and deal them with no regard to where they were.");
    }
  }

  private List<String> concludeFromSight() {
    List<String> untested = new ArrayList<>();
    namedParts.forEach(
        (part, copies) -> {
          String what =
              part.name()
                  + " is hidden"
                  + (part.seat() == ALL_SEATS ? "" : " from seat " + part.seat());
          if (!changed.contains(part) && copies >= ENOUGH_COPIES) {
            throw new Fault(
                what + ", but none of " + copies + " copies dealt it anew",
                ADVICE + " If the seat does know it, leave it out of what is hidden.");
          } else if (!changed.contains(part)) {
            untested.add("whether " + what + ": it came up too seldom. Raise the effort.");
          } else if (isOnlyShuffled(part)) {
            untested.add(
                ("whether " + what + ": copies only ever changed its order, which is right only")
                    + " if the seat knows what it holds.");
          }
        });
    return untested;
  }

  /** Whether a pile keeps its cards, though there are others with which it could swap them. */
  private boolean isOnlyShuffled(Part pile) {
    return !pileGotOtherCards.getOrDefault(pile, true)
        && pileGotOtherCards.keySet().stream().filter(any -> any.seat() == pile.seat()).count() > 1;
  }

  private List<String> concludeFromMoves() {
    if (sight != null && !anyCopyDiffered) {
      return List.of(); // The author says that nothing is hidden, and the game agrees.
    }
    List<String> open = new ArrayList<>();
    hands.forEach(
        (hand, copies) -> {
          if (!changed.contains(hand)) {
            open.add("seat " + hand.name() + " in the copies for seat " + hand.seat());
            refuseOneSidedSecret(hand, copies);
          }
        });
    String found =
        !anyCopyDiffered
            ? "no copy dealt anything anew, which is right only if nothing is hidden"
            : open.isEmpty()
                ? "a deck or a seed that is kept does not show in the moves"
                : changed.isEmpty()
                    ? "no copy changed another seat's moves, so no hand seems to be dealt anew"
                    : "nothing changed the moves of " + String.join(", or of ", open);
    return List.of(
        "whether copyAsSeenBy deals anew all that a seat cannot see: "
            + found
            + ". Say what is hidden with verify(game, sight).");
  }

  /** A hand may be open to all or to a partner, but hardly to just one of its opponents. */
  private void refuseOneSidedSecret(Part hand, int copies) {
    int owner = (Integer) hand.name();
    if (sight != null || copies < ENOUGH_COPIES || root.team(owner) == root.team(hand.seat())) {
      return;
    }
    for (int other = 0; other < root.seats(); other++) {
      Part forOther = new Part(other, owner);
      if (changed.contains(forOther)
          && handsDealt.getOrDefault(forOther, Set.of()).size() >= TOO_MANY_HANDS_TO_WORK_OUT) {
        throw new Fault(
            ("The hand of seat " + owner + " is never dealt anew for seat " + hand.seat())
                + (": its moves changed in copies for seat " + other + ", but in none of " + copies)
                + (" for seat " + hand.seat()),
            ADVICE + " If the seat does know that hand, say so with verify(game, sight).");
      }
    }
  }

  private View viewOf(G game, int seat) {
    View view = new View();
    if (sight != null) {
      sight.describe(game, seat, view);
    }
    return view;
  }
}
