package io.github.secateur.cli.explain;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.secateur.cli.io.Json;
import io.github.secateur.trace.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a picture as one HTML file, whose script replays the frames and works nothing out. */
final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final List<String> SCRIPTS =
      List.of("record.js", "folding.js", "tree.js", "panels.js", "controls.js");

  private Page() {}

  /** {@code treeText} is the tree as it was read, or nothing for a game. */
  static String of(Picture picture, Sums sums, String treeText, String command) {
    picture.prunedLeaves().forEach(leaf -> leaf.figure().makeRoomFor(leaf.value()));
    ObjectNode data = Json.object().put("minimaxLeaves", picture.minimaxLeaves());
    data.put("treeText", treeText);
    addFigures(data.putArray("figures"), picture);
    addFrames(data.putArray("frames"), picture, sums);
    addChanges(data.putArray("prunedLeaves"), picture.prunedLeaves());
    Svg svg = Svg.forPage(picture);
    Map<String, String> parts =
        Map.of(
            "title", Markup.xml(picture.title()),
            "style", Markup.resource("picture.css") + Markup.resource("page.css"),
            "command", Markup.xml(command),
            "tree", svg.element(),
            "legend", svg.legend(),
            "conclusion", Markup.xml(picture.conclusion() + " " + picture.saving()),
            "data", Markup.script(data.toString()),
            "script", SCRIPTS.stream().map(Markup::resource).collect(Collectors.joining("\n")));
    // One pass, so that a name which looks like a slot is left alone.
    return SLOT.matcher(Markup.resource("page.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(parts.get(slot.group(1))));
  }

  private static void addFigures(ArrayNode json, Picture picture) {
    for (Figure figure : picture.figures()) {
      ObjectNode entry =
          json.addObject()
              .put("parent", figure.parent == null ? null : figure.parent.id)
              .put("name", figure.name)
              .put("kind", StepJson.word(figure.kind))
              .put("position", figure.position)
              .put("width", Layout.roomFor(figure))
              .put("blank", figure.blank())
              .put("best", figure.best);
      if (figure.level == 1) {
        entry.put("decidedAt", figure.decidedAt);
        figure.favourite().ifPresent(reply -> entry.put("reply", reply.name));
      }
    }
  }

  private static void addFrames(ArrayNode json, Picture picture, Sums sums) {
    // A chance node may visit a leaf twice.
    Set<Figure> evaluated = new HashSet<>();
    for (Picture.Frame frame : picture.frames()) {
      Step<?> step = frame.step();
      if (step.action() == Step.Action.EVALUATE) {
        evaluated.add(frame.at());
      }
      ObjectNode entry =
          json.addObject()
              .put("at", frame.at().id)
              .put("text", step.toString())
              .put("alpha", step.alpha().map(Labels::of).orElse(null))
              .put("beta", step.beta().map(Labels::of).orElse(null))
              .put("leaves", evaluated.size());
      frame.mentioned().stream().map(figure -> figure.id).forEach(entry.putArray("mentioned")::add);
      frame.leader().ifPresent(leader -> entry.put("leader", leader.id));
      sums.after(step).forEach(entry.putArray("sums")::add);
      addChanges(entry.putArray("changes"), frame.changes());
    }
  }

  private static void addChanges(ArrayNode json, List<Picture.Change> changes) {
    for (Picture.Change change : changes) {
      json.addArray()
          .add(change.figure().id)
          .add(StepJson.word(change.state()))
          .add(change.value());
    }
  }
}
