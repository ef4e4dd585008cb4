package io.github.secateur.internal.selective;

import static io.github.secateur.internal.selective.Proofs.UNPROVED;

import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.List;

/**
 * Carries a proof in a game with no key. There a position is known only by the moves that led to
 * it, and nobody tells us the opponent's. So we guess where the game has gone, and check the guess
 * by replaying the proof from the new root.
 */
final class Replay {
  private static final int MOST_GUESSES = 1024;

  private final WinLog proof;
  private final List<Guess> guesses = new ArrayList<>(0);

  /** Where the winner may move next. The hash of the moves there rules out most wrong guesses. */
  private record Guess(long pathHash, long movesHash, int plies) {}

  Replay(WinLog proof) {
    this.proof = proof;
  }

  /** Takes note of a root that was proved won, and of the positions that may follow it. */
  void prepare(Game<?> game, Frame root, long pathHash, int plies) {
    guesses.clear();

    for (int index = 0; index < root.moves.size(); index++) {
      long next = pathHashAfter(game, root, index, pathHash);
      addGuesses(game, root, index, next, root.side, proof.plies(next, root.side));
    }
    // Last, since the root's own proof may hold further on too, and would bring the win no nearer.
    guesses.add(new Guess(pathHash, movesHash(game, root), plies));
  }

  /** Goes on until the winner has a choice, since a caller need not search an only move. */
  private void addGuesses(Game<?> game, Frame parent, int index, long hash, int winner, int plies) {
    if (plies == 0 || plies >= Limits.MAX_PLIES || guesses.size() >= MOST_GUESSES) {
      return;
    }
    Position position = game.position();
    position.play(parent.moves.get(index));
    try {
      if (position.outcome().isOver()) {
        return;
      }
      Frame node = new Frame(parent);
      node.setPlayer(position.player());
      position.moves(node.moves);
      if (isToMove(winner, node)) {
        guesses.add(new Guess(hash, movesHash(game, node), plies));
      }
      if (!isToMove(winner, node) || node.moves.size() == 1) {
        for (int i = 0; i < node.moves.size(); i++) {
          addGuesses(game, node, i, pathHashAfter(game, node, i, hash), winner, plies - 1);
        }
      }
    } finally {
      position.undo(parent.moves.get(index));
    }
  }

  /** Puts the proof in this search's own log, if it holds at this root. */
  void into(Setup setup, Worker lead) {
    long movesHash = movesHash(lead.game, lead.root);

    for (Guess guess : guesses) {
      if (guess.movesHash() == movesHash
          && new Walk(lead, setup.wins(), guess.plies())
                  .win(lead.root, guess.pathHash(), setup.tables().rootPathHash())
              != UNPROVED) {
        return;
      }
    }
  }

  /** Follows the proof by the path hashes that it had, and logs it by those that it has now. */
  private final class Walk {
    private final Worker lead;
    private final WinLog log;
    private final int mostPlies;
    private final int winner;

    Walk(Worker lead, WinLog log, int mostPlies) {
      this.lead = lead;
      this.log = log;
      this.mostPlies = mostPlies;
      this.winner = lead.root.side;
    }

    /** The winner's score at a frame whose moves are listed, or {@code UNPROVED}. */
    long win(Frame node, long oldHash, long newHash) {
      node.pathHash = newHash;
      return isToMove(winner, node)
          ? afterQuickestMove(node, oldHash, newHash)
          : afterEveryMove(node, oldHash, newHash);
    }

    private long afterQuickestMove(Frame node, long oldHash, long newHash) {
      int quickest = MoveOrder.NONE;
      int fewest = Integer.MAX_VALUE;
      for (int index = 0; index < node.moves.size(); index++) {
        int plies = proof.plies(pathHashAfter(lead.game, node, index, oldHash), winner);
        if (plies > 0 && plies < fewest) {
          quickest = index;
          fewest = plies;
        }
      }
      long score =
          quickest == MoveOrder.NONE ? UNPROVED : winAfter(node, quickest, oldHash, newHash);
      if (score != UNPROVED) {
        int plies = Math.max(1, Scores.plies(score) - node.ply - 1);
        log.add(pathHashAfter(lead.game, node, quickest, newHash), winner, plies);
      }
      return score;
    }

    private long afterEveryMove(Frame node, long oldHash, long newHash) {
      long worst = Scores.OPEN;
      for (int index = 0; index < node.moves.size() && worst != UNPROVED; index++) {
        long score = winAfter(node, index, oldHash, newHash);
        worst = Math.min(worst, score >= Scores.win(mostPlies) ? score : searchAfter(node, index));
      }
      return worst;
    }

    private long winAfter(Frame node, int index, long oldHash, long newHash) {
      if (node.ply >= mostPlies) {
        return UNPROVED; // After a wrong guess, the opponent may have moves without end.
      }
      Position position = lead.position;
      Frame child = lead.childOf(node);
      long oldChild = pathHashAfter(lead.game, node, index, oldHash);
      long newChild = pathHashAfter(lead.game, node, index, newHash);
      lead.meter.countNode();
      position.play(node.moves.get(index));
      node.played(node.moves.get(index));
      long score = UNPROVED;
      if (!position.outcome().isOver()) {
        lead.listMoves(child);
        score = win(child, oldChild, newChild);
        score = Math.max(score, Proofs.statedWin(position, child.ply, winner, mostPlies));
      }
      node.undone();
      position.undo(node.move);
      return score;
    }

    /** Finds a leaf of the proof again, or a win that the log had no room for. */
    private long searchAfter(Frame node, int index) {
      int losesWithin = node.isChance ? 0 : lead.position.losesWithin(node.moves.get(index));
      if (losesWithin > 0 && losesWithin <= Limits.MAX_PLIES - node.ply) {
        return Scores.win(node.ply + losesWithin);
      }
      int sign = node.side * winner;
      long alpha = sign > 0 ? Scores.win(mostPlies) - 1 : -Scores.win(mostPlies);
      for (int depth = 1; depth <= 2 + proof.droppedPlies(); depth++) {
        long score = sign * lead.valueAfter(node, index, depth, alpha, alpha + 1).score;
        if (score >= Scores.win(mostPlies)) {
          return score;
        }
      }
      return UNPROVED;
    }
  }

  private static boolean isToMove(int side, Frame node) {
    return !node.isChance && node.side == side;
  }

  static long pathHashAfter(Game<?> game, Frame node, int index, long pathHash) {
    return Hashes.derive(pathHash, game.pathCode(node.ply, node.moves.get(index)));
  }

  private static long movesHash(Game<?> game, Frame node) {
    long hash = node.side;
    for (int index = 0; index < node.moves.size(); index++) {
      hash = Hashes.derive(hash, game.moveHash(node.ply, node.moves.get(index)));
    }
    return hash;
  }
}
