package io.github.secateur.internal.learned;

import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A learned evaluator: a formula of the features, plus a network on the grid if there is one.
 *
 * @param <S> the game's class
 */
public record Model<S>(
    Inputs<S> inputs,
    Scale scale,
    Formula formula,
    @Nullable Network network,
    Odds odds,
    long games)
    implements LearnedEvaluator<S> {

  /** A model with no network, and every weight 0. */
  public static <S> Model<S> blank(Inputs<S> inputs, Scale scale) {
    Formula zeros = new Formula(0, new double[inputs.names().size()]);
    return new Model<>(inputs, scale, zeros, null, Odds.UNKNOWN, 0);
  }

  /** This model with other weights. */
  public Model<S> with(Formula formula, @Nullable Network network) {
    return new Model<>(inputs, scale, formula, network, odds, games);
  }

  /** This model after more games. */
  public Model<S> with(Odds odds, long games) {
    return new Model<>(inputs, scale, formula, network, odds, games);
  }

  /** This model with what another has learned, if that has the same grid, features and scale. */
  public Optional<Model<S>> resuming(Model<S> other) {
    boolean fits =
        grid().equals(other.grid())
            && inputs.names().equals(other.inputs.names())
            && scale.equals(other.scale);
    return fits
        ? Optional.of(with(other.formula, other.network).with(other.odds, other.games))
        : Optional.empty();
  }

  private String grid() {
    return ModelFile.grid(inputs.rows(), inputs.columns(), inputs.kinds());
  }

  @Override
  public double evaluate(S game) {
    double sum = inputs.names().isEmpty() ? formula.constant() : formula.sum(inputs.values(game));
    return scale.evaluation(network == null ? sum : sum + network.sum(game, inputs));
  }

  @Override
  public OptionalDouble winChance(double value) {
    if (!odds.isKnown()) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(
        Double.isInfinite(value) ? (value > 0 ? 1 : 0) : odds.chance(scale.sum(value)));
  }

  @Override
  public void save(OutputStream out) throws IOException {
    ModelFile.write(this, out);
  }

  @Override
  public Map<String, Double> weights() {
    Map<String, Double> named = new LinkedHashMap<>();
    for (String name : inputs.names()) {
      named.put(name, formula.weight(named.size()));
    }
    return Collections.unmodifiableMap(named);
  }

  @Override
  public double constant() {
    return formula.constant();
  }

  /** With features alone, a Java expression. A network is too large for that. */
  @Override
  public String toString() {
    if (inputs.rows() == 0) {
      return scale.code(formula.code(inputs.names()));
    }
    return grid()
        + (inputs.names().isEmpty() ? "" : " and the features " + inputs.names())
        + ", learned from "
        + games
        + " games";
  }
}
