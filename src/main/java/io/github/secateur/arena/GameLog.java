package io.github.secateur.arena;

import java.io.Serializable;

/** A game and what the arena noted about it. Not a record, since Kryo cannot write one. */
final class GameLog<M> implements Serializable {
  private static final long serialVersionUID = 1;

  final PlayedGame<M> game;
  // The same for two games that went alike from one position.
  final long fingerprint;
  final long firstNanos;
  final long secondNanos;

  GameLog(PlayedGame<M> game, long fingerprint, long firstNanos, long secondNanos) {
    this.game = game;
    this.fingerprint = fingerprint;
    this.firstNanos = firstNanos;
    this.secondNanos = secondNanos;
  }
}
