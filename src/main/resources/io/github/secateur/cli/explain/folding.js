// Lays out the folded tree: one row for the children of each node of a line. The figures that the
// step mentions must fit the view, so long rows slide or wrap, and other levels may be left out.

const GAP = 10;
const MARGIN = 24;
const NODE_HEIGHT = 44;
const ODDS_HEIGHT = 22;
const ROOM_ABOVE = 30; // For a note on the edge.
const ROOM_BELOW = 30; // For alpha and beta.

function widthOfRow(ids) {
  return ids.reduce((sum, id) => sum + figures[id].width + GAP, -GAP);
}

// The x of each figure, measured from the middle of the view.
function centred(ids) {
  let left = -widthOfRow(ids) / 2;
  return ids.map((id) => {
    left += figures[id].width + GAP;
    return left - GAP - figures[id].width / 2;
  });
}

// A row that is too long slides until the figure in focus is in view, with the one before it.
function slid(ids, focus, reach) {
  const xs = centred(ids);
  if (widthOfRow(ids) <= 2 * reach) return xs;
  const index = Math.max(0, ids.indexOf(focus));
  const farthest = Math.max(0, reach - figures[ids[index]].width / 2 - MARGIN);
  const before = index > 0 ? figures[ids[index - 1]].width + GAP : 0;
  const x = Math.min(farthest, Math.max(before - farthest, xs[index]));
  return xs.map((each) => each + x - xs[index]);
}

function wrapped(ids, reach) {
  const lines = [[]];
  for (const id of ids) {
    if (lines.at(-1).length > 0 && widthOfRow([...lines.at(-1), id]) > 2 * (reach - GAP)) lines.push([]);
    lines.at(-1).push(id);
  }
  return lines;
}

// Each figure of a row, with its x and its distance below the row's top. If the step mentions
// several of them, the row wraps, since sliding can bring only one into view.
function rowOf(ids, focus, mentioned, reach) {
  if (ids.filter((id) => mentioned.includes(id)).length < 2 || widthOfRow(ids) <= 2 * reach) {
    return slid(ids, focus, reach).map((x, index) => ({ id: ids[index], x, down: 0 }));
  }
  const pitch = NODE_HEIGHT + MARGIN + (figures[figures[ids[0]].parent].kind === "chance" ? ODDS_HEIGHT : 0);
  return wrapped(ids, reach).flatMap((line, number) =>
    centred(line).map((x, index) => ({ id: line[index], x, down: number * pitch })));
}

// Returns the place of each figure that is shown, and the top and height of each level that is.
// The view is 2 * reach wide. The levels' tops are those of the whole tree.
function foldedLayout({ line, open, mentioned, reach, height, tops }) {
  const rows = [[{ id: 0, x: 0, down: 0 }]];
  open.forEach((id, level) => {
    if (figures[id].children.length > 0) rows.push(rowOf(figures[id].children, line[level + 1], mentioned, reach));
  });
  const spoken = rows.map((row) => row.filter(({ id }) => mentioned.includes(id)));
  const first = spoken.findIndex((row) => row.length > 0);
  const last = spoken.findLastIndex((row) => row.length > 0);
  const needed = tops[last] - tops[first] + spoken[last].at(-1).down + NODE_HEIGHT + ROOM_ABOVE + ROOM_BELOW;

  const places = new Map();
  const levels = new Map();
  let shift = 0;
  tops.forEach((top, level) => {
    if (level > first && level < last && spoken[level].length === 0 && needed + shift > height) {
      shift -= tops[1] - tops[0];
      return;
    }
    const row = rows[level] ?? [];
    const extra = row.at(-1)?.down ?? 0;
    row.forEach(({ id, x, down }) => places.set(id, { x, y: top + shift + down, wraps: down > 0 }));
    levels.set(level, { top: top + shift, extra });
    shift += extra;
  });
  return { places, levels, shift };
}
