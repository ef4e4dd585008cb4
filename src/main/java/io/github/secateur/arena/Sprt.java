package io.github.secateur.arena;

/**
 * A sequential probability ratio test, which ends a match as soon as the games can tell two
 * hypotheses apart. The closer they are, the more games that takes.
 *
 * @param elo0 a lead too small to want, such as 0
 * @param elo1 a larger lead, that should not be missed
 * @param alpha the chance of passing a first contestant who leads by only {@code elo0}
 * @param beta the chance of failing one who leads by {@code elo1}
 */
public record Sprt(double elo0, double elo1, double alpha, double beta) {
  private static final double MAX_ELO = 1000;

  /** What the test makes of the games so far. */
  public enum Verdict {
    /** The lead is {@code elo1} or more, rather than {@code elo0}. */
    PASSED,
    /** The lead is {@code elo0} or less, rather than {@code elo1}. */
    FAILED,
    /** More games are needed. */
    UNDECIDED
  }

  /** Refuses hypotheses in the wrong order, and impossible error rates. */
  public Sprt {
    if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
      throw new IllegalArgumentException(
          "A test needs -1000 <= elo0 < elo1 <= 1000, not " + elo0 + " and " + elo1);
    }
    if (!(0 < alpha && alpha < 0.5 && 0 < beta && beta < 0.5)) {
      throw new IllegalArgumentException(
          "Error rates must be above 0 and below 0.5, not " + alpha + " and " + beta);
    }
  }

  /** A test that errs 5 times in 100 either way. */
  public static Sprt of(double elo0, double elo1) {
    return new Sprt(elo0, elo1, 0.05, 0.05);
  }

  /** The evidence for {@code elo1} against {@code elo0}. At 5% errors, 2.94 either way decides. */
  double logLikelihoodRatio(Standings standings) {
    return standings.pairs.logLikelihoodRatio(Elo.toScore(elo0))
        - standings.pairs.logLikelihoodRatio(Elo.toScore(elo1));
  }

  /** Whether these standings are enough, and for which hypothesis. */
  public Verdict verdict(Standings standings) {
    double evidence = logLikelihoodRatio(standings);
    if (evidence >= Math.log((1 - beta) / alpha)) {
      return Verdict.PASSED;
    }
    return evidence <= Math.log(beta / (1 - alpha)) ? Verdict.FAILED : Verdict.UNDECIDED;
  }
}
