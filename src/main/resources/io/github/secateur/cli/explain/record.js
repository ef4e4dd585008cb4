// The recorded search. A frame lists how one step changes the figures, and the picture at any step
// is made of the frames up to it alone, so it cannot show what was learned later.
"use strict";

const NO_ALPHA = "\u2212\u221e";
const NO_BETA = "+\u221e";

const byId = (id) => document.getElementById(id);
const { figures, frames, prunedLeaves, treeText, minimaxLeaves } = JSON.parse(byId("data").textContent);

figures.forEach((figure, id) => {
  figure.children = [];
  figures[figure.parent]?.children.push(id);
});

function pathTo(id) {
  return id === null ? [] : [...pathTo(figures[id].parent), id];
}

// All that there is to show at a step.
function momentAt(step) {
  const frame = frames[step - 1];
  const done = step === frames.length;
  const looks = figures.map((figure) => ({ state: "unseen", value: figure.blank }));
  const changes = frames.slice(0, step).flatMap((past) => past.changes);
  for (const [id, state, value] of done ? changes.concat(prunedLeaves) : changes) {
    looks[id] = { state, value };
  }
  return { step, frame, done, looks, path: pathTo(frame.at) };
}
