package io.github.secateur.bench.tabletop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.secateur.arena.TabletopPlayer;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Nathan Sturtevant's Hearts player, behind a program that answers each line with a card. A line
 * has the milliseconds to think, the seats that cards are passed on, the 13 cards dealt to each
 * seat, and the moves so far. Cards are written as their {@link Card#index}.
 *
 * <p>The player needs a whole deal, of which it reads only its own part. So one is made up to fit.
 */
final class Xinxin implements AutoCloseable {
  private static final int SEATS = 4;
  private static final int PASS = 3;

  private final Path program;
  private final double millis;
  private final Queue<Process> idle = new ConcurrentLinkedQueue<>();

  Xinxin(Path program, double millis) {
    this.program = program;
    this.millis = millis;
  }

  /** A player for one seat of a hand in which cards are passed to the next seat. */
  TabletopPlayer<Hearts, Card> newPlayer() {
    return new Seat();
  }

  private Card ask(String question) {
    try {
      Process waiting = idle.poll();
      Process process =
          waiting != null
              ? waiting
              : new ProcessBuilder(program.toString())
                  .redirectError(ProcessBuilder.Redirect.INHERIT)
                  .start();
      process.outputWriter(US_ASCII).append(question).append('\n').flush();
      String answer = process.inputReader(US_ASCII).readLine();
      if (answer == null) {
        throw new IllegalStateException("xinxin ended at '" + question + "'");
      }
      idle.add(process);
      return new Card(Integer.parseInt(answer));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    idle.forEach(Process::destroy);
  }

  private record Played(int seat, Card card) {}

  private final class Seat implements TabletopPlayer<Hearts, Card> {
    private final List<Card> ownPasses = new ArrayList<>();
    private final List<Played> plays = new ArrayList<>();
    private List<Card> ownDeal = List.of();
    private int seat;
    private int passes;

    @Override
    public void begin(int seat, Hearts view) {
      this.seat = seat;
      ownDeal = view.hand(seat);
    }

    @Override
    public void moved(int mover, Optional<Card> move) {
      if (passes == PASS * SEATS) {
        plays.add(new Played(mover, move.orElseThrow()));
      } else {
        passes++;
        move.ifPresent(ownPasses::add);
      }
    }

    @Override
    public Card move(Hearts view) {
      if (view.moves().size() == 1) {
        return view.moves().get(0);
      }
      List<List<Card>> hands = new ArrayList<>();
      for (int each = 0; each < SEATS; each++) {
        hands.add(new ArrayList<>(view.hand(each)));
      }
      plays.forEach(play -> hands.get(play.seat()).add(play.card()));
      List<Card> moves = passes == PASS * SEATS ? takeBackPasses(hands) : passesSoFar(hands);
      plays.forEach(play -> moves.add(play.card()));

      StringJoiner question = new StringJoiner(" ", millis + " 1 ", "");
      hands.add(moves);
      hands.forEach(cards -> cards.forEach(card -> question.add(String.valueOf(card.index()))));
      return ask(question.toString());
    }

    private List<Card> passesSoFar(List<List<Card>> hands) {
      List<Card> moves = new ArrayList<>();
      for (int giver = 0; giver < seat; giver++) {
        moves.addAll(hands.get(giver).subList(0, PASS));
      }
      moves.addAll(ownPasses);
      return moves;
    }

    /** Turns the hands after the passing into those before it, and returns the passes. */
    private List<Card> takeBackPasses(List<List<Card>> hands) {
      List<Card> moves = new ArrayList<>();
      for (int giver = 0; giver < SEATS; giver++) {
        int receiver = (giver + 1) % SEATS;
        List<Card> received = new ArrayList<>(giver == seat ? ownPasses : hands.get(receiver));
        received.removeIf(card -> receiver == seat && ownDeal.contains(card));
        moves.addAll(received.subList(0, PASS));
      }
      hands.forEach(hand -> hand.removeAll(moves));
      for (int i = 0; i < moves.size(); i++) {
        hands.get(i / PASS).add(moves.get(i));
      }
      return moves;
    }
  }
}
