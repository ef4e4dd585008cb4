package io.github.secateur.internal.ismcts;

import io.github.secateur.PlayoutRule;
import io.github.secateur.tabletop.TabletopEvaluator;
import org.jspecify.annotations.Nullable;

/** What the user has told the search beyond the rules. */
public record Knowledge<G, M>(
    @Nullable PlayoutRule<G, M> rule,
    @Nullable TabletopEvaluator<G> evaluator,
    int movesBeforeEvaluating) {}
