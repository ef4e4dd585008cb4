package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.Review;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.cli.catalogue.CliGame;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a {@link Match} says of a person's moves once it is over. */
final class GameReview<S extends GameState, M> {
  private static final int MOVES_SHOWN = 3;

  /** A whole game is reviewed at once, so each search gets one part in so many of a move's time. */
  private static final int TIME_SHARE = 10;

  private static final MathContext DIGITS = new MathContext(4);

  /** A person's move, and the position in which it was played. */
  record Decision<S, M>(S state, M move) {}

  /** {@code number} counts the moves of that side, from 1. */
  private record Row<M>(long number, Review<M> review) {}

  private final CliGame<S, M> game;
  private final Searcher<S, M> searcher;
  private final Limits limits;

  GameReview(CliGame<S, M> game, Searcher<S, M> searcher, Limits limits) {
    this.game = game;
    this.searcher = searcher;
    this.limits =
        limits.maxTime().map(time -> limits.andTime(time.dividedBy(TIME_SHARE))).orElse(limits);
  }

  /**
   * How many of the decisions lost nothing, and those that lost most. Empty if none was a choice.
   */
  String of(List<Decision<S, M>> decisions) {
    List<Row<M>> rows = new ArrayList<>();
    // From the end backwards, so that what was proved late in the game is cached for earlier moves.
    for (int i = decisions.size() - 1; i >= 0; i--) {
      S state = decisions.get(i).state();
      if (game.moves(state).size() > 1) {
        long number =
            decisions.subList(0, i + 1).stream()
                .filter(earlier -> earlier.state().player() == state.player())
                .count();
        try {
          rows.add(
              0, new Row<>(number, Review.of(searcher, state, decisions.get(i).move(), limits)));
        } catch (IllegalArgumentException | NoEvaluationException tooShallow) {
          // The limits gave this move no score, so it is left out.
        }
      }
    }
    if (rows.isEmpty()) {
      return "";
    }
    List<Row<M>> costly = rows.stream().filter(row -> row.review().lost() > 0).toList();
    StringBuilder text =
        new StringBuilder(
            "Review: %d of your %d choices lost nothing.%s"
                .formatted(
                    rows.size() - costly.size(),
                    rows.size(),
                    costly.isEmpty() ? "" : " These lost most:"));
    costly.stream()
        .sorted(Comparator.comparingDouble(row -> -row.review().lost()))
        .limit(MOVES_SHOWN)
        .sorted(Comparator.comparingInt(rows::indexOf))
        .forEach(row -> text.append(describe(row)));
    return text.toString();
  }

  private String describe(Row<M> row) {
    Review<M> review = row.review();
    return "\n  %s's move %d was %s. Better was %s."
        .formatted(
            game.playerName(review.mover()),
            row.number(),
            describe(review.played(), review.mover()),
            describe(review.best(), review.mover()));
  }

  private String describe(Line<M> line, Player mover) {
    Score score = line.score().seenBy(mover);
    String value = score.toString().replace(" in ", " within ");
    if (Double.isFinite(score.value())) {
      value = "value " + Score.of(new BigDecimal(score.value(), DIGITS).doubleValue());
      if (score.winChance().isPresent()) {
        value += ", winning chance " + Math.round(100 * score.winChance().getAsDouble()) + "%";
      }
    }
    return game.moveName(line.move()) + " (" + value + ")";
  }
}
