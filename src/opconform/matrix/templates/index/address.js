// All state is in the address, after "#", so that any view can be shared.
const CHOICES = ["engine", "ops", "family", "dtype", "verdict", "tier"];
const cleared = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));
const NO_FILTERS = cleared(["q", ...CHOICES]);
const NO_PANEL = cleared(["op", "on", "option", "cause", "finding"]);
const VIEWS = { ...(hasMatrix && { matrix: "Matrix" }), causes: "Causes", findings: "Findings" };
const FIRST_VIEW = Object.keys(VIEWS)[0];
let state;

const currentView = () => Object.hasOwn(VIEWS, state.get("view")) ? state.get("view") : FIRST_VIEW;
const operatorNamed = (name) => data.ops.find((op) => op.name === name) ?? data.ops.find((op) => op.name.toLowerCase() === name?.toLowerCase());

function readAddress() {
  state = new URLSearchParams(location.hash.slice(1));
  // An operator without an engine stands for its row, with the options unfolded.
  const op = operatorNamed(state.get("op"));
  if (op && !state.has("on") && !state.has("finding")) {
    state.set("open", op.name);
    state.delete("op");
  }
}

function address(changes) {
  const next = new URLSearchParams(state);
  for (const [key, value] of Object.entries(changes)) {
    next.delete(key);
    for (const one of [value].flat()) if (one) next.append(key, one);
  }
  return `#${next}`;
}

// `key` names a link across redrawings, so that the focus and the mark can find it again.
const keyOf = (...parts) => JSON.stringify(parts.map((part) => part ?? ""));
const withKey = (parent, key) => key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
const panelLink = (target, attributes, ...children) => element("a", { href: address({ ...NO_PANEL, ...target }), ...attributes }, children);

// Each entry of the history keeps how far its view was scrolled.
const rememberPlace = () => history.replaceState({ top: $("main").scrollTop, left: $("main").scrollLeft }, "");

function go(next, replace = false) {
  if (replace || next === (location.hash || "#")) history.replaceState(null, "", next);
  else {
    rememberPlace();
    history.pushState(null, "", next);
  }
  draw();
}
