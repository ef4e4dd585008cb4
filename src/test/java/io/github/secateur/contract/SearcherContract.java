package io.github.secateur.contract;

import io.github.secateur.Searcher;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;

/**
 * All that every {@link Searcher} promises. The timeout only keeps a hang from stalling the build.
 */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
abstract class SearcherContract
    implements ProofContract, LimitContract, FailureContract, ErrorContract, BackgroundContract {}
