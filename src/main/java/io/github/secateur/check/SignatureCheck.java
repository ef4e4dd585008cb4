package io.github.secateur.check;

import io.github.secateur.GameState;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.StateWithMoves;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Finds an optional method with the wrong parameters, such as {@code promise(int)} where a move is
 * an {@code Integer}. That compiles, and the search goes on calling the default.
 */
final class SignatureCheck {
  private static final List<Class<?>> DEFAULTS =
      List.of(GameState.class, StateWithMoves.class, Node.class, Position.class);

  private SignatureCheck() {}

  static void run(GameState root) {
    check(root, "promise");
    check(root, "losesWithin");
    check(root, "noisyMoves");
    check(root, "mayStandPat");
    if (!Range.UNBOUNDED.equals(root.range())) {
      check(root, "weight"); // Without chance, this is more likely a part of the evaluator.
    }
  }

  private static void check(GameState root, String name) {
    boolean hasDefault = false;
    Method own = null;
    for (Method method : root.getClass().getMethods()) {
      if (method.getName().equals(name) && !Modifier.isStatic(method.getModifiers())) {
        if (DEFAULTS.contains(method.getDeclaringClass())) {
          hasDefault = true;
        } else {
          own = method;
        }
      }
    }
    if (hasDefault && own != null) {
      String parameters =
          Arrays.stream(own.getParameterTypes())
              .map(Class::getSimpleName)
              .collect(Collectors.joining(", "));
      throw new Fault(
          name + "(" + parameters + ") overrides nothing, so the search never calls it",
          "Mark it @Override and correct its parameters. If it is not for the search, rename it.");
    }
  }
}
