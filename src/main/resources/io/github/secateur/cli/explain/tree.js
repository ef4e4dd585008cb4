// Draws the tree, whole or folded, and keeps the nodes that a step mentions in view.

const READABLE_SCALE = 0.92; // Names are then 11 px high.
const SMALLEST_SCALE = 0.67; // And then 8 px.
const LARGEST_SCALE = 2;
const LARGEST_FOLDED_SCALE = 1.25;
const SCROLLBAR = 16;

const stage = byId("stage");
const tree = byId("tree");
const whole = { width: tree.viewBox.baseVal.width, height: tree.viewBox.baseVal.height };
const gutter = byId("levels").firstElementChild.width.baseVal.value;
const bands = [...tree.querySelectorAll(":scope > .band")];
const levelNames = [...byId("levels").querySelectorAll(":scope > g")];
const bandHeight = bands[0].height.baseVal.value;
const windowTag = addSvg(tree, "g", { id: "window" });
const windowBox = addSvg(windowTag, "rect", { y: 50, height: 20, rx: 10 });
const windowText = addSvg(windowTag, "text", { y: 64 });

// What the reader has asked for, which outlasts a resize. Null leaves it to the page.
const wanted = { folded: null, scale: null };
let folded = false;
let scale = 1;

// Each figure's elements, and where they are in the whole tree.
const shapes = figures.map((_, id) => {
  const node = byId("n" + id);
  const edge = byId("e" + id);
  const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
  const route = edge?.firstElementChild.getAttribute("d");
  return { node, edge, x, y, route, cutAt: edge?.querySelector(".cut")?.getAttribute("transform") };
});
const tops = [...new Set(shapes.map(({ y }) => y))].sort((a, b) => a - b);
const foldedWidth = gutter + 2 * MARGIN + Math.max(0, ...figures.map(({ children }) => widthOfRow(children)));

function addSvg(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS(tree.namespaceURI, name));
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

function scaleToFit(width) {
  return Math.min(LARGEST_SCALE, (stage.offsetWidth - 2) / width, (stage.offsetHeight - 2) / whole.height);
}

// The tree is folded unless all of it can be read at once.
function chooseView() {
  folded = wanted.folded ?? scaleToFit(whole.width) < READABLE_SCALE;
  const fitting = folded ? Math.min(LARGEST_FOLDED_SCALE, scaleToFit(foldedWidth)) : scaleToFit(whole.width);
  scale = wanted.scale ?? Math.max(READABLE_SCALE, fitting);
}

// The choices that show the whole tree. If it is too large to read so, the page chooses again.
function fittedView() {
  const fitting = scaleToFit(whole.width);
  return fitting >= SMALLEST_SCALE && fitting < READABLE_SCALE ? { folded: false, scale: fitting } : { folded: null, scale: null };
}

function zoomed(factor) {
  return Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, scale * factor));
}

// Returns the places of the figures and the levels that are shown, and the picture's size.
function arrange(line, open, mentioned) {
  if (!folded) {
    const places = new Map(shapes.map(({ x, y }, id) => [id, { x, y }]));
    return { ...whole, places, levels: new Map(tops.map((top, level) => [level, { top, extra: 0 }])) };
  }
  const reach = ((stage.offsetWidth - SCROLLBAR) / scale - gutter) / 2;
  const height = (stage.offsetHeight - SCROLLBAR) / scale;
  const { places, levels, shift } = foldedLayout({ line, open, mentioned, reach, height, tops });
  const extent = (side) => Math.max(reach, ...[...places].map(([id, { x }]) => side * x + figures[id].width / 2));
  const [left, right] = [extent(-1), extent(1)];
  places.forEach((place) => (place.x += gutter + left));
  return { places, levels, width: gutter + left + right, height: whole.height + shift, viewLeft: left - reach };
}

// The box around some figures, with room for their tags.
function boxAround(ids, places) {
  const sides = (side) => ids.map((id) => places.get(id).x + (side * figures[id].width) / 2);
  const ys = ids.map((id) => places.get(id).y);
  return {
    left: Math.min(...sides(-1)),
    right: Math.max(...sides(1)),
    top: Math.min(...ys) - ROOM_ABOVE,
    bottom: Math.max(...ys) + NODE_HEIGHT + ROOM_BELOW,
  };
}

// On a very low screen, only a smaller scale brings all that is mentioned into view.
function arrangeToFit(line, open, mentioned) {
  const layout = arrange(line, open, mentioned);
  const { top, bottom } = boxAround(mentioned, layout.places);
  const fitting = (stage.offsetHeight - SCROLLBAR) / (bottom - top);
  if (!folded || wanted.scale !== null || fitting >= scale) return layout;
  scale = Math.max(fitting, 0.8 * scale);
  return scale === fitting ? arrange(line, open, mentioned) : arrangeToFit(line, open, mentioned);
}

// In the folded tree, an edge is square. It comes from the nearest ancestor that is shown.
function placeEdge(id, { places, viewLeft }) {
  const { edge, y: wholeY, route, cutAt } = shapes[id];
  const { x, y, wraps } = places.get(id);
  const above = pathTo(figures[id].parent).findLast((ancestor) => places.has(ancestor));
  const from = places.get(above);
  const end = Number(route.match(/\d+$/)[0]) + y - wholeY;
  const detour = wraps ? `H${viewLeft + gutter + GAP / 2}V${end - GAP}` : "";
  edge.firstElementChild.setAttribute("d", folded ? `M${from.x} ${from.y + NODE_HEIGHT}v15${detour}H${x}V${end}` : route);
  edge.classList.toggle("skips", above !== figures[id].parent);
  const cut = edge.querySelector(".cut");
  cut?.setAttribute("transform", folded ? `translate(${x} ${Number(cutAt.match(/ (\d+)/)[1]) + y - wholeY}) rotate(90)` : cutAt);
}

function layOut(layout) {
  const ids = [...layout.places.keys()];
  layout.places.forEach(({ x, y }, id) => shapes[id].node.setAttribute("transform", `translate(${x} ${y})`));
  ids.slice(1).forEach((id) => placeEdge(id, layout));
  const edges = ids.slice(1).map((id) => shapes[id].edge);
  byId("figures").replaceChildren(...edges.reverse(), ...ids.map((id) => shapes[id].node));
}

function drawLevels({ levels, width, height }) {
  tops.forEach((wholeTop, level) => {
    const { top, extra } = levels.get(level) ?? { top: wholeTop, extra: 0 };
    for (const element of [bands[level], levelNames[level]]) {
      element.style.display = levels.has(level) ? "" : "none";
      element.setAttribute("transform", `translate(0 ${top - wholeTop})`);
    }
    [bands[level], levelNames[level].firstElementChild].forEach((band) => band.setAttribute("height", bandHeight + extra));
    bands[level].setAttribute("width", width);
  });
  byId("levels").firstElementChild.setAttribute("height", height);
  tree.setAttribute("viewBox", `0 0 ${width} ${height}`);
  tree.style.width = width * scale + "px";
  tree.style.height = height * scale + "px";
}

function paint(id, { state, value }, marks) {
  const { node, edge } = shapes[id];
  const classes = { unseen: state === "unseen", seen: state === "seen", pruned: state === "pruned", ...marks };
  for (const [name, on] of Object.entries(classes)) {
    node.classList.toggle(name, on);
    edge?.classList.toggle(name, on);
  }
  const label = node.querySelector(".value");
  if (label.textContent !== value) label.textContent = value;
}

function drawTree({ frame, looks, path, done }) {
  const wasFolded = folded;
  chooseView();
  const line = done ? [...figures.keys()].filter((id) => path.includes(id) || figures[id].best) : path;
  const open = line.filter((id) => looks[id].state === "seen");
  const layout = arrangeToFit(line, open, frame.mentioned);
  const { places } = layout;
  for (const id of places.keys()) {
    paint(id, looks[id], {
      best: done && figures[id].best,
      path: !done && path.includes(id),
      current: !done && id === frame.at,
      folded: !places.has(figures[id].children[0]),
    });
  }
  if (folded || wasFolded) layOut(layout);
  // Edges may overlap, so those of the line are drawn over the rest.
  shapes[0].node.before(...line.slice(1).filter((id) => places.has(id)).map((id) => shapes[id].edge));
  drawLevels(layout);
  byId("fold").setAttribute("aria-pressed", folded);
  if (folded) stage.scrollLeft = layout.viewLeft * scale;
  // If the reader's own zoom cannot show all that is mentioned, the current node wins.
  stage.scrollTop = 0;
  [frame.mentioned, [frame.at]].forEach((ids) => reveal(boxAround(ids, places)));
  showWindow(frame, places.get(frame.at), done);
  pinLevels();
}

// Scrolls as little as will show the box, so that the picture holds still.
function reveal({ left, right, top, bottom }) {
  const within = (now, least, most) => Math.max(least, Math.min(most, now));
  stage.scrollLeft = within(stage.scrollLeft, right * scale - stage.clientWidth, (left - gutter) * scale);
  stage.scrollTop = within(stage.scrollTop, bottom * scale - stage.clientHeight, top * scale);
}

// Alpha and beta again, under the current node, where the eye already is.
function showWindow(frame, { x, y }, done) {
  windowText.textContent = `\u03b1 ${frame.alpha ?? NO_ALPHA} \u2002\u03b2 ${frame.beta ?? NO_BETA}`;
  const half = windowText.getComputedTextLength() / 2 + 8;
  const left = stage.scrollLeft / scale;
  const right = Math.min(tree.viewBox.baseVal.width, left + stage.clientWidth / scale);
  windowBox.setAttribute("x", -half);
  windowBox.setAttribute("width", 2 * half);
  windowTag.setAttribute("transform", `translate(${Math.min(Math.max(x, left + half), right - half)} ${y})`);
  windowTag.style.visibility = done ? "hidden" : "visible";
}

function pinLevels() {
  byId("levels").setAttribute("transform", `translate(${stage.scrollLeft / scale} 0)`);
}

stage.addEventListener("scroll", pinLevels);
