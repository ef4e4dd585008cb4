package io.github.secateur.cli.explain;

import io.github.secateur.Score;
import io.github.secateur.trace.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One node of a {@link Picture}, with the edge above it, as it stands after the last step. */
final class Figure {
  enum Kind {
    MAX,
    MIN,
    CHANCE,
    LEAF
  }

  enum State {
    UNSEEN,
    SEEN,
    PRUNED
  }

  final int id;
  final @Nullable Figure parent;
  final int level;
  final Kind kind;
  final String name;
  final List<Figure> children = new ArrayList<>();

  /** Its name, shortened if that is long. */
  String label = "";

  /** Its board, if the search came to it. */
  String position = "";

  /** The probability of the edge, below a chance node. */
  String odds = "";

  /** Why it was pruned, or its score for standing pat. */
  String note = "";

  Interval known = Interval.UNKNOWN;
  String value;
  State state = State.UNSEEN;
  boolean best;

  /** The step that cut its children off, or else the last to tell anything of its value. */
  int decidedAt;

  /** The longest of its values at any step, which its shape must hold. */
  String longestValue = "";

  Figure(int id, @Nullable Figure parent, Kind kind, String name) {
    this.id = id;
    this.parent = parent;
    this.level = parent == null ? 0 : parent.level + 1;
    this.kind = kind;
    this.name = name;
    this.value = blank();
  }

  void makeRoomFor(String text) {
    if (text.length() > longestValue.length()) {
      longestValue = text;
    }
  }

  /** What it shows while nothing is known. */
  String blank() {
    return kind == Kind.LEAF ? "?" : "";
  }

  /** The first child that gives its player the best that they are sure of, as far as is known. */
  Optional<Figure> favourite() {
    Optional<Score> sure = sureFor(kind);
    return children.stream()
        .filter(child -> sure.isPresent() && child.sureFor(kind).equals(sure))
        .findFirst();
  }

  private Optional<Score> sureFor(Kind player) {
    return switch (player) {
      case MAX -> known.atLeast();
      case MIN -> known.atMost();
      case CHANCE, LEAF -> Optional.empty();
    };
  }

  /** Whether it is the top of a pruned branch. */
  boolean isCut() {
    return state == State.PRUNED && parent != null && parent.state != State.PRUNED;
  }

  /** Whether it stands for a subtree that is not drawn. */
  boolean isFolded() {
    return kind != Kind.LEAF && children.isEmpty();
  }
}
