// Moves through the steps, and keeps the current one in the address.

const PAN = 120;

let step = 1;
let walking = false;

function show(wantedStep = step) {
  step = Math.max(1, Math.min(frames.length, wantedStep));
  const moment = momentAt(step);
  showPanels(moment);
  // Not "disabled", which would take the keyboard's focus away.
  for (const [id, off] of [["first", step === 1], ["back", step === 1], ["next", moment.done], ["last", moment.done]]) {
    byId(id).setAttribute("aria-disabled", off);
  }
  byId("slider").value = step;
  byId("count").textContent = `Step ${step} of ${frames.length}`;
  drawTree(moment);
}

function linkedStep() {
  return parseInt(location.hash.slice(1), 10) || 1;
}

function showLinkedStep() {
  walking = false;
  document.querySelector("main").scrollTop = 0; // On a phone, the links are below the tree.
  show(linkedStep());
}

// The browser's Back undoes a jump, or a whole walk of single steps.
function remember(isWalk) {
  if (step !== linkedStep()) {
    history[isWalk && walking ? "replaceState" : "pushState"](null, "", "#" + step);
    walking = isWalk;
  }
}

function jump(to) {
  show(to);
  remember(false);
}

// Browsers limit how often the address may change, so a key that is held waits for its release.
function walk(by, event) {
  show(step + by);
  if (!event.repeat) remember(true);
}

function changeView(choices) {
  Object.assign(wanted, choices);
  show();
}

const actions = {
  first: () => jump(1),
  back: (event) => walk(-1, event),
  next: (event) => walk(1, event),
  last: () => jump(frames.length),
  fold: () => changeView({ folded: !folded, scale: null }),
  smaller: () => changeView({ folded, scale: zoomed(1 / 1.25) }),
  fit: () => changeView(fittedView()),
  larger: () => changeView({ folded, scale: zoomed(1.25) }),
};
// A presenter's remote sends Page Up and Page Down.
const keys = {
  Home: "first", End: "last", ArrowLeft: "back", ArrowRight: "next", PageUp: "back", PageDown: "next",
  f: "fold", F: "fold", "-": "smaller", 0: "fit", "+": "larger", "=": "larger",
};
const pans = { ArrowLeft: [-PAN, 0], ArrowRight: [PAN, 0], ArrowUp: [0, -PAN], ArrowDown: [0, PAN] };

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.shiftKey && Object.hasOwn(pans, event.key)) {
    event.preventDefault();
    stage.scrollBy(...pans[event.key]);
  } else if (Object.hasOwn(keys, event.key)) {
    event.preventDefault();
    actions[keys[event.key]](event);
  }
});
document.addEventListener("keyup", (event) => {
  if (["back", "next"].includes(keys[event.key]) && !event.altKey && !event.metaKey) remember(true);
});
tree.addEventListener("click", (event) => {
  const id = Number(event.target.closest(".node")?.id.slice(1));
  const index = frames.findIndex((frame) => frame.changes.some(([changed]) => changed === id));
  if (index >= 0) jump(index + 1);
});
byId("slider").max = frames.length;
byId("slider").addEventListener("input", (event) => show(event.target.valueAsNumber));
byId("slider").addEventListener("change", () => remember(false));
window.addEventListener("resize", () => show());
window.addEventListener("popstate", showLinkedStep);
showLinkedStep();
