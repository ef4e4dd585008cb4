// Draws the tree, whole or folded, and keeps the current node in sight at a size that can be read.

const READABLE_SCALE = 0.92; // Names are then 11 px high.
const LARGEST_SCALE = 2;
const LARGEST_FOLDED_SCALE = 1.25;
const GAP = 10;
const MARGIN = 24;

const stage = byId("stage");
const tree = byId("tree");
const whole = { width: tree.viewBox.baseVal.width, height: tree.viewBox.baseVal.height };
const gutter = byId("levels").firstElementChild.width.baseVal.value;
const windowTag = addSvg(tree, "g", { id: "window" });
const windowBox = addSvg(windowTag, "rect", { y: 50, height: 20, rx: 10 });
const windowText = addSvg(windowTag, "text", { y: 64 });

// What the reader has asked for, which outlasts a resize. Null leaves it to the page.
const wanted = { folded: null, scale: null };
let folded = false;
let scale = 1;

const shapes = figures.map((_, id) => {
  const node = byId("n" + id);
  const edge = byId("e" + id);
  const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
  const route = edge?.firstElementChild.getAttribute("d");
  return { node, edge, x, y, route, cutAt: edge?.querySelector(".cut")?.getAttribute("transform") };
});

function addSvg(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS(tree.namespaceURI, name));
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

function scaleToFit(width) {
  return Math.min(LARGEST_SCALE, (stage.offsetWidth - 2) / width, (stage.offsetHeight - 2) / whole.height);
}

function rowWidth(id) {
  return figures[id].children.reduce((sum, child) => sum + figures[child].width + GAP, -GAP);
}

const foldedWidth = gutter + 2 * MARGIN + Math.max(...figures.map((_, id) => rowWidth(id)));

// A tree that is too wide is folded. At the end, one that takes little panning opens again.
function chooseView(done) {
  folded = wanted.folded ?? whole.width * READABLE_SCALE > stage.offsetWidth * (done ? 2 : 1);
  const fitting = folded ? Math.min(LARGEST_FOLDED_SCALE, scaleToFit(foldedWidth)) : scaleToFit(whole.width);
  scale = wanted.scale ?? Math.max(READABLE_SCALE, fitting);
}

// A row for the children of each node of the line, measured from the middle of the stage. A row
// that is too long slides until its node of the line, and the one before, are within reach of that.
function foldedPlaces(line, reach) {
  const places = new Map([[0, 0]]);
  line.forEach((id, level) => {
    const { children } = figures[id];
    let left = -rowWidth(id) / 2;
    for (const child of children) {
      places.set(child, left + figures[child].width / 2);
      left += figures[child].width + GAP;
    }
    const next = line[level + 1] ?? children[0];
    if (next !== undefined) {
      const most = Math.max(0, reach - figures[next].width / 2 - 2 * MARGIN);
      const elder = figures[children[children.indexOf(next) - 1]]?.width ?? 0;
      const slide = Math.max(Math.min(most, elder - most), Math.min(most, places.get(next))) - places.get(next);
      children.forEach((child) => places.set(child, places.get(child) + slide));
    }
  });
  return places;
}

// Returns the x of each figure that is shown, the picture's width, and where to scroll to.
function arrange(line) {
  if (!folded) {
    return { places: new Map(shapes.map(({ x }, id) => [id, x])), width: whole.width, scroll: null };
  }
  const reach = (stage.clientWidth / scale - gutter - 1) / 2;
  const places = foldedPlaces(line, reach);
  const extent = (side) => Math.max(reach, ...[...places].map(([id, x]) => side * x + figures[id].width / 2 + GAP));
  const [left, right] = [extent(-1), extent(1)];
  places.forEach((x, id) => places.set(id, gutter + left + x));
  return { places, width: gutter + left + right, scroll: (left - reach) * scale };
}

function place(id, places) {
  const { node, edge, y, route, cutAt } = shapes[id];
  const x = places.get(id);
  node.setAttribute("transform", `translate(${x} ${y})`);
  if (edge) {
    const heights = { from: route.match(/ (\d+)/)[1], to: route.match(/\d+$/)[0] };
    const square = `M${places.get(figures[id].parent)} ${heights.from}v15H${x}V${heights.to}`;
    edge.firstElementChild.setAttribute("d", folded ? square : route);
    const cut = edge.querySelector(".cut");
    cut?.setAttribute("transform", folded ? `translate(${x} ${cutAt.match(/ (\d+)/)[1]}) rotate(90)` : cutAt);
  }
}

function layOut(places) {
  places.forEach((_, id) => place(id, places));
  const shown = [...places.keys()].map((id) => shapes[id]);
  const edges = shown.slice(1).map(({ edge }) => edge);
  byId("figures").replaceChildren(...edges.reverse(), ...shown.map(({ node }) => node));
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
  const wasWhole = !folded;
  chooseView(done);
  const line = done ? [...figures.keys()].filter((id) => id === 0 || figures[id].best) : path;
  const open = line.filter((id) => looks[id].state === "seen");
  const { places, width, scroll } = arrange(open);
  for (const id of places.keys()) {
    paint(id, looks[id], {
      best: done && figures[id].best,
      path: !done && path.includes(id),
      current: !done && id === frame.at,
      folded: !places.has(figures[id].children[0]),
    });
  }
  if (folded || !wasWhole) layOut(places);
  // Edges may overlap, so those of the line are drawn over the rest.
  shapes[0].node.before(...line.slice(1).map((id) => shapes[id].edge));
  tree.setAttribute("viewBox", `0 0 ${width} ${whole.height}`);
  tree.querySelectorAll(":scope > .band").forEach((band) => band.setAttribute("width", width));
  tree.style.width = width * scale + "px";
  tree.style.height = whole.height * scale + "px";
  byId("fold").setAttribute("aria-pressed", folded);
  showWindow(frame, places.get(frame.at), width, done);
  if (scroll !== null) stage.scrollLeft = scroll;
  follow(done ? 0 : frame.at);
}

// Alpha and beta again, under the current node, where the eye already is.
function showWindow(frame, x, treeWidth, done) {
  windowText.textContent = `\u03b1 ${frame.alpha ?? NO_ALPHA} \u2002\u03b2 ${frame.beta ?? NO_BETA}`;
  const width = windowText.getComputedTextLength() + 16;
  windowBox.setAttribute("x", -width / 2);
  windowBox.setAttribute("width", width);
  windowTag.setAttribute("transform", `translate(${Math.min(x, treeWidth - width / 2)} ${shapes[frame.at].y})`);
  windowTag.style.visibility = done ? "hidden" : "visible";
}

// Shows as many of the node's ancestors as will fit above it. Scrolls sideways only when the node
// is out of sight, so that the picture holds still.
function follow(id) {
  const node = shapes[id].node.getBoundingClientRect();
  const view = stage.getBoundingClientRect();
  const left = view.left + gutter * scale;
  if (node.left < left + MARGIN || node.right > view.right - MARGIN) {
    stage.scrollLeft += (node.left + node.right - left - view.right) / 2;
  }
  stage.scrollTop += node.bottom + 1.5 * MARGIN * scale - (view.top + stage.clientHeight);
  pinLevels();
}

function pinLevels() {
  byId("levels").setAttribute("transform", `translate(${stage.scrollLeft / scale} 0)`);
}

function zoomed(factor) {
  return Math.max(Math.min(scaleToFit(whole.width), 0.5), Math.min(LARGEST_SCALE, scale * factor));
}

stage.addEventListener("scroll", pinLevels);
