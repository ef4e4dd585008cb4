package io.github.secateur.cli.explain;

import static io.github.secateur.cli.explain.Layout.HEIGHT;
import static io.github.secateur.cli.explain.Layout.SLANT;
import static io.github.secateur.cli.explain.Layout.TAG_HEIGHT;

import io.github.secateur.cli.explain.Figure.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a picture as it stands after the last step. {@code picture.css} gives it its looks. */
final class Svg {
  private static final int GUTTER = 76;
  private static final int SLIDE_WIDTH = 680;
  private static final int MARGIN = 24;
  private static final int TOP = 16;
  private static final int BOTTOM = 34;
  private static final int CAPTION = 62;
  private static final int LEGEND = 28;
  private static final int ICON = 34;

  private final Picture picture;
  private final Layout layout;
  private final boolean foldable;

  /** One entry of the legend. Its icon is {@link #ICON} by 20. */
  private record Key(String icon, String meaning) {
    int width() {
      return ICON + Labels.width(meaning, Layout.SMALL_FONT) + 12;
    }
  }

  private Svg(Picture picture, int roomyWidth, boolean foldable) {
    this.foldable = foldable;
    this.picture = picture;
    this.layout = new Layout(picture, roomyWidth);
  }

  /** Spread out, since a slide is wide. */
  static Svg forSlide(Picture picture) {
    return new Svg(picture, SLIDE_WIDTH, false);
  }

  /** Packed tight, since a phone is narrow. The script may fold any subtree. */
  static Svg forPage(Picture picture) {
    return new Svg(picture, 0, true);
  }

  /** A file of its own, with a caption and a legend. */
  String document() {
    String detail = picture.title() + ". " + picture.saving();
    String headline = picture.conclusion();
    int text =
        Math.max(
            Labels.width(headline, Layout.VALUE_FONT), Labels.width(detail, Layout.SMALL_FONT));
    int legend = keys().stream().mapToInt(Key::width).sum();
    int width = Math.max(treeWidth(), Math.max(text, legend) + MARGIN);
    int height = CAPTION + treeHeight() + LEGEND;
    StringBuilder svg =
        new StringBuilder(open("xmlns='http://www.w3.org/2000/svg' role='img'", width, height));
    svg.append(format("<title>%s</title>\n", Markup.xml(detail + " " + headline)));
    svg.append(format("<style>\n%s</style>\n", Markup.resource("picture.css")));
    svg.append(format("<rect class='paper' width='%d' height='%d' rx='8'/>\n", width, height));
    svg.append(text("headline", 16, 30, headline)).append(text("caption", 16, 52, detail));
    svg.append(format("\n<g transform='translate(0 %d)'>\n%s</g>\n", CAPTION, tree(width)));
    int x = 16;
    for (Key key : keys()) {
      svg.append(
          format(
              "<g transform='translate(%d %d)'>%s%s</g>\n",
              x, height - 36, key.icon(), text("caption", ICON, 14, key.meaning())));
      x += key.width();
    }
    return svg.append("</svg>\n").toString();
  }

  /** The tree alone, for a page. */
  String element() {
    return open("id='tree' role='img' aria-label='The game tree'", treeWidth(), treeHeight())
        + tree(treeWidth())
        + "</svg>";
  }

  /** The legend as HTML, which can wrap. */
  String legend() {
    return keys().stream()
        .map(
            key ->
                "<li>"
                    + open("aria-hidden='true'", ICON, 20)
                    + key.icon()
                    + "</svg>"
                    + Markup.xml(key.meaning())
                    + "</li>")
        .collect(Collectors.joining("\n"));
  }

  private int treeWidth() {
    return GUTTER + layout.width() + 2 * MARGIN;
  }

  private int treeHeight() {
    return topOf(layout.levels() - 1) + HEIGHT + BOTTOM;
  }

  private int topOf(int level) {
    return TOP + level * layout.pitch();
  }

  private String tree(int width) {
    List<Set<Kind>> levels =
        Stream.<Set<Kind>>generate(() -> EnumSet.noneOf(Kind.class))
            .limit(layout.levels())
            .toList();
    StringBuilder edges = new StringBuilder();
    StringBuilder nodes = new StringBuilder();
    int left = GUTTER + (width - GUTTER - layout.width()) / 2;
    for (Figure figure : picture.figures()) {
      levels.get(figure.level).add(figure.kind);
      nodes.append(node(figure, left));
    }
    // Square edges share their first stretch, where the one that matters most must lie on top.
    picture.figures().stream()
        .sorted(
            Comparator.comparing((Figure figure) -> figure.best)
                .thenComparing(figure -> -figure.id))
        .forEach(figure -> edges.append(edge(figure, left)));
    StringBuilder bands = new StringBuilder();
    StringBuilder names =
        new StringBuilder(
            format("<rect class='paper' width='%d' height='%d'/>\n", GUTTER, treeHeight()));
    for (int level = 0; level < levels.size(); level++) {
      bands.append(band(level, width));
      String name = levelName(levels.get(level), topOf(level) + HEIGHT / 2);
      names.append(format("<g>%s%s</g>\n", band(level, GUTTER), name));
    }
    return format(
        "%s<g id='figures'>\n%s%s</g>\n<g id='levels'>\n%s</g>\n", bands, edges, nodes, names);
  }

  private String band(int level, int width) {
    return format(
        "<rect class='band' y='%d' width='%d' height='%d'/>\n",
        topOf(level) - 6, width, HEIGHT + 12);
  }

  /** Names every player on the level, one to a line. */
  private static String levelName(Set<Kind> kinds, int middle) {
    List<String> players =
        kinds.stream().filter(kind -> kind != Kind.LEAF).map(Kind::name).toList();
    List<String> lines = players.isEmpty() ? List.of("leaves") : players;
    StringBuilder svg = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      svg.append(text("level", 16, middle + 11 + 14 * i - 7 * lines.size(), lines.get(i)));
    }
    return svg.toString();
  }

  private String edge(Figure figure, int left) {
    if (figure.parent == null) {
      return "";
    }
    int x = left + layout.centreOf(figure);
    int y = topOf(figure.level) - (figure.odds.isEmpty() ? 0 : TAG_HEIGHT + 4);
    int fromX = left + layout.centreOf(figure.parent);
    int fromY = topOf(figure.parent.level) + HEIGHT;
    String route =
        layout.hasSquareEdges() ? format("V%dH%dV%d", fromY + 15, x, y) : format("L%d %d", x, y);
    String cut = "";
    if (figure.isCut()) {
      int cutY = y - TAG_HEIGHT - 14; // Above any note.
      int across = layout.hasSquareEdges() ? 0 : x - fromX;
      long angle = Math.round(Math.toDegrees(StrictMath.atan2(y - fromY, across)));
      cut = cut(x - across * (y - cutY) / (y - fromY), cutY, angle);
    }
    return format(
        "<g id='e%d' class='edge %s'><path class='line' d='M%d %d%s'/>%s</g>\n",
        figure.id, classes(figure), fromX, fromY, route, cut);
  }

  private String node(Figure figure, int left) {
    StringBuilder svg = new StringBuilder();
    svg.append(
        format(
            "<g id='n%d' class='node %s %s' transform='translate(%d %d)'><title>%s</title>",
            figure.id,
            StepJson.word(figure.kind),
            classes(figure),
            left + layout.centreOf(figure),
            topOf(figure.level),
            Markup.xml(figure.name)));
    svg.append(shape(figure.kind, Layout.shapeWidth(figure) / 2, HEIGHT, SLANT));
    svg.append(text("name", 0, 16, figure.label));
    svg.append(text("value", 0, 36, figure.value));
    if (foldable ? figure.kind != Kind.LEAF : figure.isFolded()) {
      svg.append(
          format(
              "<path class='fold' d='M-12 %2$dL0 %1$dL12 %2$dM0 %1$dV%2$d'/>", HEIGHT, HEIGHT + 9));
    }
    int top = -TAG_HEIGHT - 4;
    if (!figure.odds.isEmpty()) {
      svg.append(tag("odds", top, figure.odds));
      top -= TAG_HEIGHT + 2;
    }
    return svg.append(figure.note.isEmpty() ? "" : tag("note", top, figure.note))
        .append("</g>\n")
        .toString();
  }

  private List<Key> keys() {
    List<Key> keys = new ArrayList<>(List.of(key(Kind.MAX, "MAX"), key(Kind.MIN, "MIN")));
    if (picture.figures().stream().anyMatch(figure -> figure.kind == Kind.CHANCE)) {
      keys.add(key(Kind.CHANCE, "chance"));
    }
    String line = "<g class='edge %s'><path class='line' d='M1 10H28'/>%s</g>";
    keys.add(new Key(format(line, "seen best", ""), "best line"));
    keys.add(new Key(format(line, "pruned", cut(14, 10, 0)), "pruned"));
    keys.add(
        new Key(
            format(
                "<g class='node leaf unseen' transform='translate(18 0)'>%s</g>",
                shape(Kind.LEAF, 9, 19, 0) + text("name", 0, 14, "?")),
            "not evaluated"));
    return keys;
  }

  private static Key key(Kind kind, String meaning) {
    return new Key(
        format(
            "<g class='node %s seen' transform='translate(14 2)'>%s</g>",
            StepJson.word(kind), shape(kind, 13, 16, 6)),
        meaning);
  }

  /** MAX points up and MIN points down, so that they differ without colour. */
  private static String shape(Kind kind, int half, int height, int slant) {
    String trapezium = "<path class='shape' d='M-%1$d 0H%1$dL%2$d %3$dH-%2$dZ'/>";
    String box = "<rect class='shape' x='-%d' width='%d' height='%d' rx='%d'/>";
    return switch (kind) {
      case MAX -> format(trapezium, half - slant, half, height);
      case MIN -> format(trapezium, half, half - slant, height);
      case CHANCE -> format(box, half, 2 * half, height, height / 2);
      case LEAF -> format(box, half, 2 * half, height, 3);
    };
  }

  private static String cut(int x, int y, long angle) {
    return format(
        "<path class='cut' transform='translate(%d %d) rotate(%d)' d='M-4 7L-1 -7M1 7L4 -7'/>",
        x, y, angle);
  }

  private static String tag(String kind, int top, String text) {
    int half = Layout.tagWidth(text) / 2;
    return format(
        "<g class='%s'><rect x='-%d' y='%d' width='%d' height='%d' rx='9'/>%s</g>",
        kind, half, top, 2 * half, TAG_HEIGHT, text("tag", 0, top + 13, text));
  }

  private static String classes(Figure figure) {
    return StepJson.word(figure.state) + (figure.best ? " best" : "");
  }

  private static String open(String attributes, int width, int height) {
    return format(
        "<svg %1$s width='%2$d' height='%3$d' viewBox='0 0 %2$d %3$d'>\n",
        attributes, width, height);
  }

  private static String text(String kind, int x, int y, String text) {
    return format("<text class='%s' x='%d' y='%d'>%s</text>", kind, x, y, Markup.xml(text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
