package io.github.secateur;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;

/**
 * A move that was played beside the best one, for the screen after a move or a game of two players.
 *
 * @param <M> the type of a move
 * @param mover who played the move
 * @param best the move that a search with the same limits gives as a hint, with its score for MAX
 * @param played the move that was played, with its score for MAX
 * @param depth the depth of both scores. One that is proved holds at any greater depth too.
 */
public record Review<M>(Player mover, Line<M> best, Line<M> played, int depth) {
  /**
   * Reviews {@code move} in the position {@code root}, which is left as it was. That takes one
   * search if it is the best move, and otherwise about two. Each keeps to {@code limits}.
   *
   * @throws IllegalArgumentException if the move is not a player's legal move, or the limits leave
   *     no room for a search
   */
  public static <S extends GameState, M> Review<M> of(
      Searcher<S, M> searcher, S root, M move, Limits limits) {
    GameCursor<S, M> cursor = GameCursor.ofAny(root);
    Player mover = cursor.player();
    List<M> legal = cursor.legalMoves();
    int place = cursor.placeOf(Objects.requireNonNull(move, "move"), legal);
    if (place < 0 || mover == Player.CHANCE) {
      throw new IllegalArgumentException(move + " is not a player's legal move in " + root);
    }
    Limits single = limits.ranking(1);
    Result<M> hint = searcher.search(root, single);
    require(hint.searched(), limits);
    Line<M> best = hint.ranking().get(0);
    if (cursor.placeOf(best.move(), legal) == place) {
      return new Review<>(mover, best, best, hint.depth());
    }

    // A proof holds at any depth, and playouts have none, so those need only the same limits.
    boolean hasDepth = !isProved(hint) && best.visits() == 0;
    int depth = hasDepth ? hint.depth() : limits.maxDepth().orElse(0);
    Result<M> after =
        after(searcher, cursor, move, depth > 0 ? single.andDepth(depth - 1) : single);
    if (!hasScore(after)) { // Playouts give no score at depth 0.
      after = after(searcher, cursor, move, single);
      require(hasScore(after), limits);
    }
    int reached = after.depth() + 1;
    if (hasDepth && !isProved(after) && reached < depth) {
      // The limits ran out first, so score the best move again, only as deeply.
      Result<M> again = after(searcher, cursor, best.move(), single.andDepth(after.depth()));
      return new Review<>(mover, line(best.move(), again), line(move, after), reached);
    }
    int shared = isProved(hint) ? Math.max(hint.depth(), reached) : hint.depth();
    return new Review<>(mover, best, line(move, after), shared);
  }

  /**
   * How much worse the played move is for the mover, on the scale of the scores: 0 or more. It is
   * infinite if the move gave up a proved win, or walked into a proved loss. An inexact searcher
   * may score the played move above its own hint, so show {@link #best} as better only if this is
   * above 0.
   */
  public double lost() {
    double most = best.score().seenBy(mover).value();
    double got = played.score().seenBy(mover).value();
    return got >= most ? 0 : most - got;
  }

  /** How much of the mover's {@linkplain Score#winChance chance of winning} was lost, if known. */
  public OptionalDouble winChanceLost() {
    OptionalDouble most = best.score().seenBy(mover).winChance();
    OptionalDouble got = played.score().seenBy(mover).winChance();
    return most.isPresent() && got.isPresent()
        ? OptionalDouble.of(Math.max(0, most.getAsDouble() - got.getAsDouble()))
        : OptionalDouble.empty();
  }

  private static <S, M> Result<M> after(
      Searcher<S, M> searcher, GameCursor<S, M> cursor, M move, Limits limits) {
    int code = cursor.find(move).getAsInt();
    cursor.play(code);
    try {
      return searcher.search(cursor.state(), limits);
    } finally {
      cursor.undo(code);
    }
  }

  private static boolean isProved(Result<?> result) {
    return result.solved() || result.score().isDecisive();
  }

  private static boolean hasScore(Result<?> result) {
    return result.searched() || !result.estimate();
  }

  private static void require(boolean hasSearched, Limits limits) {
    if (!hasSearched) {
      throw new IllegalArgumentException("A review needs room to search, not " + limits);
    }
  }

  /** The line of {@code move}, from a search of the position after it. */
  private static <M> Line<M> line(M move, Result<M> after) {
    List<M> moves = new ArrayList<>(List.of(move));
    if (after.searched()) {
      moves.addAll(after.line());
    }
    Score score = after.score();
    if (score.isDecisive()) {
      score = score.isWin() ? Score.win(score.plies() + 1) : Score.loss(score.plies() + 1);
    }
    return new Line<>(score, moves);
  }
}
