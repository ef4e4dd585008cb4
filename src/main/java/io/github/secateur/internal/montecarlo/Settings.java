package io.github.secateur.internal.montecarlo;

import io.github.secateur.PlayoutRule;
import org.jspecify.annotations.Nullable;

/**
 * What {@code MonteCarlo.Builder} was told.
 *
 * @param tableBytes 0 for trees that grow within the memory that all searchers share
 * @param evaluates whether there is an evaluator
 */
public record Settings(
    long tableBytes,
    int threads,
    long seed,
    boolean textbook,
    boolean evaluates,
    @Nullable PlayoutRule<?, ?> rule) {}
