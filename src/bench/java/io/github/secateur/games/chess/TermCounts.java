package io.github.secateur.games.chess;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The evaluator's terms as a tuner's features. Each term has its entries for the opening and then
 * those for the ending, and each counts White's lead in it, times the weight of that phase.
 */
final class TermCounts extends Worth {
  private record Term(String name, int first, int entries) {}

  private static final IdentityHashMap<int[], Term> TERMS = new IdentityHashMap<>();
  private static final List<String> NAMES = new ArrayList<>();
  private static final List<Integer> WEIGHTS = new ArrayList<>();

  static {
    Field[] fields = Worth.class.getDeclaredFields();
    Arrays.sort(fields, Comparator.comparing(Field::getName));
    for (Field field : fields) {
      if (field.getType() == int[].class && field.canAccess(null)) {
        add(field);
      }
    }
  }

  private final double[] counts = new double[NAMES.size()];
  private final double opening;
  private int sign;

  private TermCounts(Board board) {
    opening = (double) ChessEvaluator.phase(board) / ChessEvaluator.OPENING_PHASE;
  }

  private static void add(Field field) {
    try {
      int[] entries = (int[]) field.get(null);
      TERMS.put(entries, new Term(field.getName(), NAMES.size(), entries.length));
      for (int i = 0; i < 2 * entries.length; i++) {
        NAMES.add(field.getName() + "[" + i + "]");
        int pair = entries[i % entries.length];
        WEIGHTS.add(i < entries.length ? opening(pair) : ending(pair));
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }

  static List<String> names() {
    return NAMES;
  }

  /** The weight that the evaluator has now. */
  static int weight(String name) {
    return WEIGHTS.get(NAMES.indexOf(name));
  }

  static double[] in(Chess game) {
    TermCounts terms = new TermCounts(game.board());
    for (int colour : new int[] {Piece.WHITE, Piece.BLACK}) {
      terms.sign = colour == Piece.WHITE ? 1 : -1;
      ChessEvaluator.side(terms, game.board(), colour);
    }
    return terms.counts;
  }

  @Override
  int of(int[] entries, int entry, int count) {
    Term term = TERMS.get(entries);
    counts[term.first() + entry] += sign * count * opening;
    counts[term.first() + term.entries() + entry] += sign * count * (1 - opening);
    return 0;
  }

  @Override
  int ofSquare(int kind, int square) {
    return ofParts(kind, square);
  }

  /** The declarations of {@link Worth} with these weights, which are in the order of the names. */
  static String code(long[] weights) {
    return TERMS.values().stream()
        .sorted(Comparator.comparing(Term::name))
        .map(term -> "static final int[] " + term.name() + " = " + value(term, weights) + ";")
        .collect(Collectors.joining("\n"));
  }

  private static String value(Term term, long[] weights) {
    return (term.entries() == 1 ? "one(%s, %s)" : "pairs(new int[] {%s}, new int[] {%s})")
        .formatted(phase(term, 0, weights), phase(term, 1, weights));
  }

  private static String phase(Term term, int phase, long[] weights) {
    return IntStream.range(0, term.entries())
        .mapToObj(i -> Long.toString(weights[term.first() + phase * term.entries() + i]))
        .collect(Collectors.joining(", "));
  }
}
