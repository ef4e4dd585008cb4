package io.github.secateur.cli.explain;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.AbstractTreeForTreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.jspecify.annotations.Nullable;

/** How large each figure is, and where abego TreeLayout puts it. */
final class Layout {
  static final int HEIGHT = 44;
  static final int SLANT = 9;
  static final int TAG_HEIGHT = 18;

  // The font sizes in picture.css.
  static final int SMALL_FONT = 12;
  static final int VALUE_FONT = 16;

  private static final int SIBLING_GAP = 10;
  private static final int COUSIN_GAP = 22;
  private static final int LEVEL_GAP = 60;
  private static final int WIDE = 1600;
  private static final int MOST_FANNED_OUT = 4;
  private static final double MOST_SPREAD = 1.7;

  private final TreeLayout<Figure> tree;
  private final Map<Figure, Rectangle2D.Double> boxes;
  private final double spread;
  private final int pitch;
  private final boolean squareEdges;

  /** A tree narrower than {@code roomyWidth} is spread out towards it. */
  Layout(Picture picture, int roomyWidth) {
    tree = new TreeLayout<>(new Shape(picture.root()), new Extents(), new Gaps());
    boxes = tree.getNodeBounds();
    spread = Math.max(1, Math.min(MOST_SPREAD, roomyWidth / tree.getBounds().getWidth()));
    boolean chance = picture.figures().stream().anyMatch(figure -> !figure.odds.isEmpty());
    pitch = HEIGHT + LEVEL_GAP + (chance ? TAG_HEIGHT + 2 : 0);
    squareEdges = width() > WIDE || picture.figures().stream().anyMatch(Layout::isCrowded);
  }

  int width() {
    return (int) Math.ceil(spread * tree.getBounds().getWidth());
  }

  /** Whether straight edges would lie too flat to tell apart, or run behind a neighbour's note. */
  boolean hasSquareEdges() {
    return squareEdges;
  }

  int levels() {
    return tree.getLevelCount();
  }

  /** The distance from one level to the next. */
  int pitch() {
    return pitch;
  }

  int centreOf(Figure figure) {
    return (int) Math.round(spread * Objects.requireNonNull(boxes.get(figure)).getCenterX());
  }

  static int shapeWidth(Figure figure) {
    int name = Labels.width(figure.label, SMALL_FONT);
    int text = Math.max(name, Labels.width(figure.longestValue, VALUE_FONT));
    return figure.kind == Figure.Kind.LEAF
        ? Math.max(36, text + 10)
        : Math.max(56, text + 2 * SLANT + 8);
  }

  /** The width of a figure with its tags. */
  static int roomFor(Figure figure) {
    return Math.max(shapeWidth(figure), Math.max(tagWidth(figure.note), tagWidth(figure.odds)));
  }

  private static boolean isCrowded(Figure figure) {
    boolean standsPat = figure.state == Figure.State.SEEN && !figure.note.isEmpty();
    return standsPat || figure.children.size() > MOST_FANNED_OUT;
  }

  static int tagWidth(String text) {
    return text.isEmpty() ? 0 : Labels.width(text, SMALL_FONT) + 10;
  }

  private static final class Shape extends AbstractTreeForTreeLayout<Figure> {
    Shape(Figure root) {
      super(root);
    }

    @Override
    public @Nullable Figure getParent(Figure figure) {
      return figure.parent;
    }

    @Override
    public List<Figure> getChildrenList(Figure figure) {
      return figure.children;
    }
  }

  private static final class Extents implements NodeExtentProvider<Figure> {
    @Override
    public double getWidth(Figure figure) {
      return roomFor(figure);
    }

    @Override
    public double getHeight(Figure figure) {
      return HEIGHT;
    }
  }

  private static final class Gaps extends DefaultConfiguration<Figure> {
    Gaps() {
      super(0, SIBLING_GAP);
    }

    @Override
    public double getGapBetweenNodes(Figure left, Figure right) {
      return left.parent == right.parent ? SIBLING_GAP : COUSIN_GAP;
    }
  }
}
