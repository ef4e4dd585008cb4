/**
 * Evaluators that a tuner has learned: what they see, and how to load one. An app that only plays
 * needs nothing of the arena.
 */
@NullMarked
package io.github.secateur.learned;

import org.jspecify.annotations.NullMarked;
