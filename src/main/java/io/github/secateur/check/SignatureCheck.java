package io.github.secateur.check;

import io.github.secateur.GameState;
import io.github.secateur.Range;
import io.github.secateur.tabletop.TabletopGame;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds an optional method with the wrong parameters, such as {@code promise(int)} where a move is
 * an {@code Integer}. That compiles, and the search goes on calling the default.
 */
final class SignatureCheck {
  private final Map<Class<?>, List<Method>> straysByClass = new HashMap<>();

  void checkHints(GameState root) {
    // A game may well use these names for something else.
    String commonWords =
        "key|bounds|range" + (Range.UNBOUNDED.equals(root.range()) ? "|weight" : "");
    refuseStray(
        root, own -> Modifier.isPublic(own.getModifiers()) && !own.getName().matches(commonWords));
  }

  /** Refuses a stray method of this name, public or not, whose first parameter fits the move. */
  void checkMethodFor(Object move, String name, Object game) {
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

  private void refuseStray(Object game, Predicate<Method> isMeantAsOverride) {
    for (Method own : straysByClass.computeIfAbsent(game.getClass(), SignatureCheck::strays)) {
      if (isMeantAsOverride.test(own)) {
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

  /** The methods that have the name of one which is left at its default, but for helpers. */
  private static List<Method> strays(Class<?> game) {
    List<Method> methods = new ArrayList<>(Arrays.asList(game.getMethods()));
    Set<String> leftAtDefault =
        methods.stream()
            .filter(SignatureCheck::isDefault)
            .map(Method::getName)
            .collect(Collectors.toSet());
    for (Class<?> type = game; type != null; type = type.getSuperclass()) {
      methods.addAll(Arrays.asList(type.getDeclaredMethods()));
    }
    methods.removeIf(own -> isDefault(own) || !leftAtDefault.contains(own.getName()));
    methods.removeIf(own -> (own.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0);
    return methods;
  }

  private static boolean isDefault(Method method) {
    Class<?> owner = method.getDeclaringClass();
    return method.isDefault()
        && (owner == TabletopGame.class || GameState.class.getPackage().equals(owner.getPackage()));
  }
}
