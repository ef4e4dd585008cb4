package io.github.secateur.internal.learned;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A constant plus weighted features, as a number and as Java code that gives the same bits. */
public final class Formula {
  // A compiler's stack overflows on one long chain of terms, so they are added in brackets.
  private static final int TERMS_IN_A_BRACKET = 100;
  private static final String IDENTIFIER = "[\\p{L}_$][\\p{L}\\d_$]*";
  private static final String VALUE = IDENTIFIER + "(\\[\\d+]|\\(\\)|\\." + IDENTIFIER + ")*";
  private static final String KEYWORD =
      "_|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double"
          + "|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof"
          + "|int|interface|long|native|new|null|package|private|protected|public|return|short"
          + "|static|strictfp|super|switch|synchronized|this|throw|throws|transient|true|try|void"
          + "|volatile|while";

  private final double constant;
  private final double[] weights;

  /** Keeps the array. */
  public Formula(double constant, double[] weights) {
    this.constant = constant;
    this.weights = weights;
  }

  /**
   * The formula with these weights whose sum is {@code sum} where the features have {@code values}.
   */
  public static Formula through(double[] values, double sum, double[] weights) {
    return new Formula(sum - new Formula(0, weights).sum(values), weights);
  }

  /** The sum of this formula and another of the same features. */
  public Formula plus(Formula other) {
    double[] sums = new double[weights.length];
    Arrays.setAll(sums, i -> weights[i] + other.weights[i]);
    return new Formula(constant + other.constant, sums);
  }

  /** The sum where every feature is 0. */
  public double constant() {
    return constant;
  }

  /** The weight of the feature with this index. */
  public double weight(int feature) {
    return weights[feature];
  }

  /** The sum for these values of the features. */
  public double sum(double[] values) {
    double sum = bracket(constant, values, 0);
    for (int first = TERMS_IN_A_BRACKET; first < weights.length; first += TERMS_IN_A_BRACKET) {
      sum += bracket(0, values, first);
    }
    return sum;
  }

  private double bracket(double start, double[] values, int first) {
    double sum = start;
    for (int i = first; i < Math.min(weights.length, first + TERMS_IN_A_BRACKET); i++) {
      sum += weights[i] * values[i];
    }
    return sum;
  }

  String code(List<String> names) {
    StringBuilder code = new StringBuilder().append(constant);
    Set<String> taken = new HashSet<>(names);
    for (int i = 0; i < weights.length; i++) {
      if (i > 0 && i % TERMS_IN_A_BRACKET == 0) {
        code.append(i == TERMS_IN_A_BRACKET ? "" : ")").append("\n    + (0.0");
      }
      code.append(weights[i] < 0 ? "\n    - " : "\n    + ").append(Math.abs(weights[i]));
      code.append(" * ").append(variable(names.get(i), taken));
    }
    return code.append(weights.length > TERMS_IN_A_BRACKET ? ")" : "").toString();
  }

  /** The name itself if Java can read it as one value, or else an identifier made from it. */
  private static String variable(String name, Set<String> taken) {
    if (name.matches(VALUE) && !name.matches(KEYWORD)) {
      return name;
    }
    String variable = name.replaceAll("[^\\p{L}\\d_$]", "_");
    variable = variable.matches(IDENTIFIER) ? variable : "_" + variable;
    while (variable.matches(KEYWORD) || !taken.add(variable)) {
      variable += "_";
    }
    return variable;
  }
}
