package io.github.secateur.check;

import io.github.secateur.check.Playout.Turn;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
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

  /** Something that is hidden from a seat: a part by its name, or a hand by its owner's seat. */
  private record Secret<N>(int seat, N name) {}

  /** What the copies did with one secret. A pile shows its cards, and a hand only its moves. */
  private static final class Tally {
    int copies;
    boolean changed;
    boolean isPile;
    boolean gotOtherCards;
    final Set<Set<?>> movesDealt = new HashSet<>();
  }

  /** One seat's view of one game, by the names that a report uses. */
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

  private final G root;
  private final Sight.@Nullable Of<G> sight;
  private final SplittableRandom random;
  private final Map<Secret<String>, Tally> parts = new LinkedHashMap<>();
  private final Map<Secret<Integer>, Tally> hands = new LinkedHashMap<>();
  // By part: 1 for each copy that was more like its source than like another deal, -1 for less.
  private final Map<String, IntSummaryStatistics> likenesses = new LinkedHashMap<>();
  private boolean anyCopyDiffered;
  private int choicesUnseen;

  RedealCheck(G root, Sight.@Nullable Of<G> sight, SplittableRandom random) {
    this.root = root;
    this.sight = sight;
    this.random = random;
  }

  /** Compares a game with a copy for {@code seat}, and changes neither. */
  void compare(Playout<G, M> game, int seat, Playout<G, M> copy) {
    Turn<M> turn = game.turn();
    if (turn.mover() == seat) {
      turn.require(
          copy.turn(),
          "The copy for seat " + seat + " changed that seat's own moves",
          "copyAsSeenBy must keep all that the seat sees, and a seat sees what it may do.");
    } else if (turn.mover() != TabletopGame.CHANCE) {
      Tally hand = count(hands, new Secret<>(seat, turn.mover()), turn.equals(copy.turn()));
      if (hand.movesDealt.size() < TOO_MANY_HANDS_TO_WORK_OUT) {
        hand.movesDealt.add(copy.turn().moves());
      }
    }
    View truth = viewOf(game, seat);
    View dealt = viewOf(copy, seat);
    truth.visible.forEach((name, part) -> requireKept(seat, name, part, dealt.visible.get(name)));
    truth.hidden.forEach((name, part) -> countHidden(seat, name, part, dealt.hidden.get(name)));
    anyCopyDiffered |= !turn.equals(copy.turn());
    if (seat == random.nextInt(game.seats)) {
      noteLikeness(copy, game.copyFor(seat), seat);
      // Only now and then, or an open game would pay for this at every turn.
      if (!anyCopyDiffered && random.nextInt(TURNS_PER_COMPARISON) == 0) {
        Playout<G, M> one = game.copyFor(seat).playOut(PLIES_COMPARED);
        anyCopyDiffered = !game.copyFor(seat).follow(one, ply -> {});
      }
    }
  }

  /** Notes a choice that the next seat does not see, and so a secret that copies must not keep. */
  void notePlaying(Playout<G, M> game, M move, Turn<M> next) {
    int seat = next.mover();
    boolean passesTurn = seat >= 0 && seat != game.turn().mover() && !next.moves().isEmpty();
    if (passesTurn && game.moves().size() > 1 && !game.game().isSeenBy(move, seat)) {
      choicesUnseen++;
    }
  }

  private static void requireKept(
      int seat, String name, @Nullable Object part, @Nullable Object inCopy) {
    if (!Pile.same(part, inCopy)) {
      throw new Fault(
          ("The copy for seat " + seat + " changed " + name + ", which that seat sees, ")
              + Text.change(Text.of(part), Text.of(inCopy)),
          "copyAsSeenBy must keep all that the seat sees. If the order of a hand means nothing,"
              + (" give it to the sight as a set. " + COMPARABLE));
    }
  }

  private void countHidden(int seat, String name, @Nullable Object part, @Nullable Object inCopy) {
    Pile pile = Pile.of(part);
    Pile dealt = Pile.of(inCopy);
    Tally tally = count(parts, new Secret<>(seat, name), Pile.same(part, inCopy));
    tally.isPile |= !pile.isLoneCard();
    tally.gotOtherCards = tally.gotOtherCards || !pile.contents().equals(dealt.contents());
    // A shuffle that is off by one keeps an end, and one of the ends is the next card drawn.
    // The seats count together, since in a list of roles each knows its own.
    for (int end = 0; end < Math.min(pile.ends().size(), dealt.ends().size()); end++) {
      String card = (end == 0 ? "the first card of " : "the last card of ") + name;
      boolean isKept = Pile.same(pile.ends().get(end), dealt.ends().get(end));
      count(parts, new Secret<>(ALL_SEATS, card), isKept);
    }
  }

  private <N> Tally count(Map<Secret<N>, Tally> tallies, Secret<N> secret, boolean isKept) {
    Tally tally = tallies.computeIfAbsent(secret, unseen -> new Tally());
    tally.copies++;
    tally.changed |= !isKept;
    anyCopyDiffered |= !isKept;
    return tally;
  }

  /**
   * The two games look the same to the seat. So an honest copy of one is as likely to resemble the
   * other as its own source.
   */
  private void noteLikeness(Playout<G, M> source, Playout<G, M> another, int seat) {
    int deal = Playout.anyDeal(random);
    Map<String, @Nullable Object> dealt = secretsOf(source.copyFor(seat, deal), seat);
    Map<String, @Nullable Object> again = secretsOf(source.copyFor(seat, deal), seat);
    Map<String, @Nullable Object> ofSource = secretsOf(source, seat);
    Map<String, @Nullable Object> ofAnother = secretsOf(another, seat);
    for (String name : dealt.keySet()) {
      // A part that never compares as the same would seem to be dealt anew every time.
      if (!name.equals(MOVES) && !Pile.same(dealt.get(name), again.get(name))) {
        throw new Fault(
            "Two copies made with equal generators differ in " + name,
            "Deal only from the generator that copyAsSeenBy is given. " + COMPARABLE);
      }
      Pile pile = Pile.of(dealt.get(name));
      int lead = pile.likeness(ofSource.get(name)) - pile.likeness(ofAnother.get(name));
      if (lead != 0) {
        likenesses
            .computeIfAbsent(name, key -> new IntSummaryStatistics())
            .accept(lead > 0 ? 1 : -1);
      }
    }
  }

  /** All that could show how a game was dealt. */
  private Map<String, @Nullable Object> secretsOf(Playout<G, M> game, int seat) {
    Map<String, @Nullable Object> secrets = viewOf(game, seat).hidden;
    secrets.put(MOVES, game.turn().moves());
    return secrets;
  }

  /** Throws for a secret that copies keep, and returns what could not be tested. */
  List<String> conclude() {
    likenesses.forEach(RedealCheck::refuseLeak);
    if (choicesUnseen >= ENOUGH_COPIES && !anyCopyDiffered && sight == null) {
      throw new Fault("isSeenBy hides moves, but no copy ever deals anything anew", ADVICE);
    }
    List<String> untested = new ArrayList<>();
    parts.forEach((part, tally) -> judgePart(part, tally, untested));
    boolean isOpen = sight != null && !anyCopyDiffered; // The author says so, and the game agrees.
    if (parts.isEmpty() && !isOpen) {
      untested.add(
          ("whether copyAsSeenBy deals anew all that a seat cannot see: " + judgeHands())
              + ". Say what is hidden with verify(game, sight).");
    }
    return untested;
  }

  private static void refuseLeak(String name, IntSummaryStatistics copies) {
    if (copies.getSum() > STANDARD_ERRORS * Math.sqrt((double) copies.getCount())) {
      long less = (copies.getCount() - copies.getSum()) / 2;
      throw new Fault(
          ("Copies give away part of the real deal in " + name + ": " + (copies.getCount() - less))
              + (" were more like it than like another deal, and only " + less + " were less"),
          "Pool all the unseen cards, and deal them with no regard to where they were.");
    }
  }

  private void judgePart(Secret<String> part, Tally tally, List<String> untested) {
    String what =
        part.name() + " is hidden" + (part.seat() == ALL_SEATS ? "" : " from seat " + part.seat());
    if (!tally.changed && tally.copies >= ENOUGH_COPIES) {
      throw new Fault(
          what + ", but none of " + tally.copies + " copies dealt it anew",
          ADVICE + " If the seat does know it, leave it out of what is hidden.");
    } else if (!tally.changed) {
      untested.add("whether " + what + ": it came up too seldom. Raise the effort.");
    } else if (tally.isPile && !tally.gotOtherCards && pilesHiddenFrom(part.seat()) > 1) {
      untested.add(
          ("whether " + what + ": copies only ever changed its order, which is right only")
              + " if the seat knows what it holds.");
    }
  }

  private long pilesHiddenFrom(int seat) {
    return parts.entrySet().stream()
        .filter(part -> part.getKey().seat() == seat && part.getValue().isPile)
        .count();
  }

  /** Says what the moves alone have shown. */
  private String judgeHands() {
    List<String> open = new ArrayList<>();
    hands.forEach(
        (hand, tally) -> {
          if (!tally.changed) {
            open.add("seat " + hand.name() + " in the copies for seat " + hand.seat());
            refuseOneSidedSecret(hand.seat(), hand.name(), tally.copies);
          }
        });
    if (!anyCopyDiffered) {
      return "no copy dealt anything anew, which is right only if nothing is hidden";
    } else if (open.isEmpty()) {
      return "a deck or a seed that is kept does not show in the moves";
    }
    return open.size() == hands.size()
        ? "no copy changed another seat's moves, so no hand seems to be dealt anew"
        : "nothing changed the moves of " + String.join(", or of ", open);
  }

  /** A hand may be open to all or to a partner, but hardly to just one of its opponents. */
  private void refuseOneSidedSecret(int seat, int owner, int copies) {
    if (sight != null || copies < ENOUGH_COPIES || root.team(owner) == root.team(seat)) {
      return;
    }
    for (int other = 0; other < root.seats(); other++) {
      Tally tally = hands.get(new Secret<>(other, owner));
      if (tally != null && tally.changed && tally.movesDealt.size() >= TOO_MANY_HANDS_TO_WORK_OUT) {
        throw new Fault(
            ("The hand of seat " + owner + " is never dealt anew for seat " + seat)
                + (": its moves changed in copies for seat " + other + ", but in none of " + copies)
                + (" for seat " + seat),
            ADVICE + " If the seat does know that hand, say so with verify(game, sight).");
      }
    }
  }

  private View viewOf(Playout<G, M> game, int seat) {
    View view = new View();
    if (sight != null) {
      sight.describe(game.game(), seat, view);
    }
    return view;
  }
}
