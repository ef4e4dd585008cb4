package io.github.secateur.arena;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.List;
import java.util.SplittableRandom;

/** Plays one side of a game for a {@link Training}, and notes what each search found. */
final class Pupil<S, M> implements Contestant.Mover<S, M> {
  /**
   * One move's search.
   *
   * @param features of the position; none in the middle of an exchange, where they mislead
   * @param strayed whether a random move was played, so that what followed says nothing of it
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  record Note(double[] features, double score, boolean strayed) {}

  // An evaluator is asked about bad positions too, so it must meet some.
  private static final double STRAY_CHANCE = 0.05;

  private final TunedEvaluator<S> evaluator;
  private final Limits limits;
  private final SplittableRandom random;
  private final List<Note> notes;
  private final Searcher<S, M> searcher;

  Pupil(S start, TunedEvaluator<S> evaluator, Limits limits, long seed, List<Note> notes) {
    this.evaluator = evaluator;
    this.limits = limits;
    this.random = new SplittableRandom(seed);
    this.notes = notes;
    searcher = searcherFor(start, evaluator);
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The arena's factories tie S and M to the kind.
  private static <S, M> Searcher<S, M> searcherFor(S start, Evaluator evaluator) {
    if (start instanceof Position) {
      return AlphaBeta.forPositions(evaluator).build();
    }
    return (start instanceof Node ? AlphaBeta.forNodes(evaluator) : AlphaBeta.forBoards(evaluator))
        .build();
  }

  @Override
  public M move(S state, List<M> legal) {
    GameCursor<S, M> position = Playthrough.cursorAt(state);
    double[] features = isQuiet(position) ? evaluator.features(position.state()) : new double[0];
    Result<M> result = searcher.search(position.state(), limits.breakingTies(random.nextLong()));
    boolean strays = random.nextDouble() < STRAY_CHANCE;
    notes.add(new Note(features, result.score().value(), strays));
    return strays ? legal.get(random.nextInt(legal.size())) : result.line().get(0);
  }

  /** Whether a search that ended here would settle for the evaluation. */
  private boolean isQuiet(GameCursor<S, M> position) {
    if (!position.mayStandPat(0)) {
      return false;
    }
    MoveList noisy = new MoveList();
    position.noisyMoves(noisy, 0);
    return noisy.size() == 0
        || searcher.search(position.state(), limits.andDepth(0)).score().value()
            == evaluator.evaluate(position.state());
  }
}
