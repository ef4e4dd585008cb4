// Fills in the words around the tree.

const SMALLEST_BOARD_FONT = 8;

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function withSymbols(text) {
  return text.replaceAll(" >= ", " \u2265 ").replaceAll(" <= ", " \u2264 ").replaceAll(" * ", "\u00a0\u00d7\u00a0");
}

function valueOf(id, looks) {
  const { value } = looks[id];
  return value === figures[id].blank ? "" : /^[\u2264\u2265[]/.test(value) ? value : "= " + value;
}

function showStory({ frame, looks, path, done }) {
  byId("sentence").textContent = withSymbols(frame.text);
  byId("conclusion").hidden = !done;
  byId("leaves").textContent = `${frame.leaves.toLocaleString("en")} of ${minimaxLeaves}`;
  const chip = (name, value) => element("span", name, value && element("b", value));
  byId("path").replaceChildren(...path.map((id) => chip(figures[id].name, valueOf(id, looks))));
  byId("path").scrollLeft = byId("path").scrollWidth;
}

function showPosition({ frame, path }) {
  const moves = path.slice(1).map((id) => figures[id].name);
  byId("whereabouts").textContent = moves.length ? "The position after " + moves.join(" ") : "The root's position";
  const board = byId("position");
  board.textContent = figures[frame.at].position;
  // A board that wraps is another board, so a wide one gets smaller letters.
  board.style.fontSize = "";
  if (board.scrollWidth > board.clientWidth) {
    const size = parseFloat(getComputedStyle(board).fontSize);
    board.style.fontSize = Math.max(SMALLEST_BOARD_FONT, (size * (board.clientWidth - 2)) / board.scrollWidth) + "px";
  }
}

function showMeanings({ frame, looks, path, done }) {
  const belowChance = path.slice(0, -1).some((id) => figures[id].kind === "chance");
  const meaning = (limit, player, worse) => {
    if (limit === null) return `What ${player} is already sure of: nothing yet, on this path.`;
    return belowChance
      ? `What ${player} must beat, given the odds. ${worse} cannot matter.`
      : `What ${player} is already sure of. ${worse} cannot matter.`;
  };
  byId("meanings").hidden = done;
  byId("over").hidden = !done;
  byId("over").textContent = `The search is over, so neither is needed. The root's value for MAX: ${looks[0].value}.`;
  byId("alpha").textContent = frame.alpha ?? NO_ALPHA;
  byId("beta").textContent = frame.beta ?? NO_BETA;
  byId("alpha-meaning").textContent = done ? "" : meaning(frame.alpha, "MAX", "Less");
  byId("beta-meaning").textContent = done ? "" : meaning(frame.beta, "MIN", "More");
  byId("chance").hidden = frame.sums.length === 0;
  byId("sums").replaceChildren(...frame.sums.map((sum) => element("li", withSymbols(sum))));
}

// The rows are made once, so that a link keeps the keyboard's focus.
const moveRows = figures[0].children.map((id) => {
  const { name, decidedAt } = figures[id];
  const link = Object.assign(element("a", "step " + decidedAt), { href: "#" + decidedAt, title: "The step that decides " + name });
  const row = element("tr", element("th", name), element("td"), element("td"), element("td", link));
  return { id, row: byId("moves").appendChild(row) };
});

// How the move after one of the root's is introduced. It may be the same player's.
function sequel(mover) {
  const root = figures[0].kind;
  return root === "chance" ? "followed by" : mover === root ? "moves again with" : "answered by";
}

function showMoves({ step, frame, looks, path, done }) {
  for (const { id, row } of moveRows) {
    const { decidedAt, reply, kind } = figures[id];
    const leads = id === frame.leader;
    const answered = step >= decidedAt && reply !== undefined ? `${sequel(kind)} ${reply}` : "";
    row.cells[1].textContent = valueOf(id, looks) || "?";
    row.cells[2].textContent =
      looks[id].state === "pruned" ? "pruned" : !leads ? answered : done ? "chosen" : "best so far";
    row.classList.toggle("leader", leads);
    row.classList.toggle("searching", !done && id === path[1]);
  }
}

function showPanels(moment) {
  [showStory, showPosition, showMeanings, showMoves].forEach((showPart) => showPart(moment));
}

byId("board").hidden = figures[0].position === "";
byId("choice").hidden = moveRows.length === 0;
byId("ties").hidden = figures[0].kind === "chance";
byId("source").hidden = treeText === "";
byId("text").textContent = treeText;
byId("closing").textContent = frames.at(-1).text;
byId("longest").textContent = frames.reduce((longest, { text }) => (text.length > longest.length ? text : longest), "");
