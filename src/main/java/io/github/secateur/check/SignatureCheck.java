package io.github.secateur.check;

import io.github.secateur.GameState;
import io.github.secateur.Range;
import io.github.secateur.tabletop.TabletopGame;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds an optional method with the wrong parameters, such as {@code promise(int)} where a move is
 * an {@code Integer}. That compiles, and the search goes on calling the default.
 */
final class SignatureCheck {
  private SignatureCheck() {}

  static void checkHints(GameState root) {
    // A game may well use these names for something else.
    String commonWords =
        "key|bounds|range" + (Range.UNBOUNDED.equals(root.range()) ? "|weight" : "");
    refuseStray(
        root, own -> Modifier.isPublic(own.getModifiers()) && !own.getName().matches(commonWords));
  }

  /** Refuses a stray method of this name, public or not, whose first parameter fits the move. */
  static void checkMethodFor(Object move, String name, Object game) {
    boolean isBoxed =
        move instanceof Number || move instanceof Character || move instanceof Boolean;
    refuseStray(
        game,
        own ->
            own.getName().equals(name)
                && own.getParameterCount() > 0
                && (own.getParameterTypes()[0].isInstance(move)
                    || (own.getParameterTypes()[0].isPrimitive() && isBoxed)));
  }

  private static void refuseStray(Object game, Predicate<Method> isMeantAsOverride) {
    List<Method> methods = new ArrayList<>(Arrays.asList(game.getClass().getMethods()));
    List<String> leftAtDefault =
        methods.stream()
            .filter(SignatureCheck::isDefault)
            .map(Method::getName)
            .collect(Collectors.toList());
    for (Class<?> type = game.getClass(); type != null; type = type.getSuperclass()) {
      methods.addAll(Arrays.asList(type.getDeclaredMethods()));
    }
    for (Method own : methods) {
      boolean isHelper = (own.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0;
      if (leftAtDefault.contains(own.getName())
          && !isDefault(own)
          && !isHelper
          && isMeantAsOverride.test(own)) {
        String parameters =
            Arrays.stream(own.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", "));
        throw new Fault(
            own.getName() + "(" + parameters + ") overrides nothing, so the search never calls it",
            "Mark it @Override and correct its parameters. If it is not for the search, rename it.");
      }
    }
  }

  private static boolean isDefault(Method method) {
    Class<?> owner = method.getDeclaringClass();
    return method.isDefault()
        && (owner == TabletopGame.class || GameState.class.getPackage().equals(owner.getPackage()));
  }
}
