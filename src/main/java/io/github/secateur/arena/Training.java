package io.github.secateur.arena;

import io.github.secateur.Limits;
import io.github.secateur.arena.Pupil.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * One run of a {@link Tuner}. It is temporal-difference learning by least squares: each position is
 * fitted to a blend of its game's result and of what the searches found from there on. Least
 * squares needs no learning rate, and makes the most of few games.
 */
final class Training<S, M> {
  private static final int SMALLEST_ROUND = 20;
  private static final int LARGEST_ROUND = 10_000;
  // A round has about a fifth as many games as all before it.
  private static final int ROUND_DIVISOR = 5;
  // How much a round still counts one round later, when the players are better.
  private static final double MEMORY = 0.6;
  // How much of a target comes from later in the game, and not from the search itself.
  private static final double LAMBDA = 0.95;

  private final Arena<S, M> arena;
  private final Features<S> features;
  private final Limits limits;
  private final LeastSquares fit;
  // Of the games in progress, by their numbers.
  private final Map<Integer, List<Note>> notes = new ConcurrentHashMap<>();
  private Scale scale;

  Training(Arena<S, M> arena, Features<S> features, Limits limits) {
    this.arena = arena;
    this.features = features;
    this.limits = limits;
    fit = new LeastSquares(features.names().size());
    scale = new Scale(arena.settings.start.range(), 0);
  }

  TunedEvaluator<S> run(int games, Consumer<? super Tuner.Progress<S>> listener) {
    TunedEvaluator<S> best = new TunedEvaluator<>(features, scale, fit);
    TunedEvaluator<S> challenger = best;
    for (int played = 0; played < games; ) {
      int size = roundSize(played, games - played);
      Standings round = playRound(challenger, best, played, size);
      boolean whole = round.played() == size;
      TunedEvaluator<S> next = new TunedEvaluator<>(features, scale, fit);
      if (best.isBlank()) {
        best = next;
      } else if (whole && round.score() >= 0.5) {
        best = challenger;
      }
      challenger = next;
      played += round.played();
      listener.accept(new Tuner.Progress<>(played, new Standings(round), best));
      if (!whole) {
        break;
      }
      fit.fade(MEMORY);
    }
    return best;
  }

  private static int roundSize(int played, int left) {
    int size = Math.min(LARGEST_ROUND, Math.max(SMALLEST_ROUND, played / ROUND_DIVISOR / 2 * 2));
    return left < size + size / 2 ? left : size;
  }

  private Standings playRound(
      TunedEvaluator<S> challenger, TunedEvaluator<S> best, int played, int size) {
    return arena
        .withoutTest()
        .seed(Seeds.TUNING.of(arena.settings.seed, played))
        .listener((game, standings) -> learn(game, challenger))
        .play(pupil("challenger", challenger), pupil("best", best), size);
  }

  private Contestant<S, M> pupil(String name, TunedEvaluator<S> evaluator) {
    return new Contestant<>(
        name,
        (number, seed) ->
            new Pupil<>(
                arena.settings.start.state(),
                evaluator,
                limits,
                seed,
                notes.computeIfAbsent(number, n -> new ArrayList<>())));
  }

  /** Adds a game to the fit. With tanh, each round is one step of Newton's method. */
  private void learn(PlayedGame<M> game, TunedEvaluator<S> latest) {
    scale = scale.after(game);
    List<Note> searches = Objects.requireNonNull(notes.remove(game.number()));
    double target = scale.target(game.value());
    for (int i = searches.size() - 1; i >= 0; i--) {
      Note note = searches.get(i);
      double found = scale.target(note.score());
      boolean hasSequel = !note.strayed() && !(game.capped() && i == searches.size() - 1);
      target = hasSequel ? LAMBDA * target + (1 - LAMBDA) * found : found;
      if (note.features().length > 0) {
        double sum = latest.sum(note.features());
        double slope = scale.slope(sum);
        fit.add(note.features(), sum + (target - scale.prediction(sum)) / slope, slope);
      }
    }
  }
}
