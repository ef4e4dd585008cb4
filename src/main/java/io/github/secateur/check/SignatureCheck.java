package io.github.secateur.check;

import io.github.secateur.GameState;
import io.github.secateur.Range;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * Finds an optional method with the wrong parameters, such as {@code promise(int)} where a move is
 * an {@code Integer}. That compiles, and the search goes on calling the default.
 */
final class SignatureCheck {
  private SignatureCheck() {}

  static void run(GameState root) {
    // A game may well use these names for something else.
    String commonWords =
        "key|bounds|range" + (Range.UNBOUNDED.equals(root.range()) ? "|weight" : "");
    Method[] methods = root.getClass().getMethods();
    for (Method own : methods) {
      String name = own.getName();
      if (!name.matches(commonWords)
          && !isDefault(own)
          && !Modifier.isStatic(own.getModifiers())
          && Arrays.stream(methods).anyMatch(m -> m.getName().equals(name) && isDefault(m))) {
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

  private static boolean isDefault(Method method) {
    return method.isDefault()
        && GameState.class.getPackage().equals(method.getDeclaringClass().getPackage());
  }
}
