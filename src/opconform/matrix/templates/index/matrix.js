// The view "Matrix": operators by engines, with the options of one operator unfolded below it.
const TIER_CASES = ["ordinary case", "edge case", "invalid node"];

function cellNotes({ standings, standing, tier, isNarrowed, matches }) {
  const failing = standings.map((own, n) => n !== tier && own.failed > 0 &&
    element("span", { class: `mark ${own.kind}` }, `${data.tiers[n]} ${SIGNS[own.kind]}`));
  const notes = [
    tier !== ORDINARY && `${TIER_CASES[tier]}s`,
    isNarrowed ? `${number(matches)} matching` : standing.kind === "partial" && `${number(standing.leftOut)} left out`,
  ];
  return present([notes.map((note) => note && element("span", { class: "note" }, note)), failing]);
}

function matrixCell(view, option) {
  if (!view.isShown) return element("td", { class: "blank" }, "no match");
  const { cell, standing, standings } = view, target = { op: cell.op.name, on: cell.engine.label, option };
  const tiers = standings.map((own, tier) => own.total > 0 && `${TIER_CASES[tier]}s: ${own.inWords}`);
  const title = `${target.op} on ${target.on}${option ? ` with ${option}` : ""}. ${present(tiers).join("; ") || "No case"}.`;
  const attributes = {
    title, "aria-label": title, tabindex: -1, "data-key": keyOf(target.op, target.on, option),
    "data-op": target.op, "data-on": target.on, "data-option": option, "data-answer": standing.answer,
  };
  const notes = cellNotes(view);
  return element("td", { class: standing.kind }, panelLink(target, attributes, element("span", null, standing.score), notes.length > 0 && small(notes)));
}

function optionRows(row, filters) {
  return optionsOf(row).map(({ feature, values }) => values.map((value, n) =>
    element("tr", { class: n ? "option" : "option first" },
      element("th", { scope: "row", title: feature.meaning || false },
        element("code", { class: n ? "unseen" : false }, breakable(feature.name)), " ", element("span", null, value.label)),
      row.cells.map(({ cell }) => matrixCell(cellView(cell, value.cases, filters), value.name)))));
}

function operatorRows(row, isOpen, isAlone, filters) {
  const { name } = row.op;
  const href = address({ ...NO_PANEL, open: isOpen ? isAlone && "none" : name });
  const attributes = { href, tabindex: -1, title: "Results by option", "aria-expanded": String(isOpen), "data-key": keyOf(name) };
  const head = element("th", { scope: "row" }, element("a", attributes, breakable(name, /(?=[A-Z][a-z])/)));
  return [element("tr", { "data-op": name }, head, row.cells.map((view) => matrixCell(view))), isOpen && optionRows(row, filters)];
}

function engineHead({ label, version }) {
  const [name, ...settings] = label.split(/[[,\]]/).filter(Boolean);
  const lines = [...settings, version].map((line) => element("small", null, line));
  return element("th", { scope: "col", title: `${label} ${version}`, "data-engine": label }, breakable(name, /(?<=:)/), lines);
}

function matrix({ rows, filters }) {
  const head = filters.engines.map(engineHead);
  const isAlone = rows.length === 1, open = state.get("open") ?? (isAlone && rows[0].op.name);
  const families = grouped(rows, ({ op }) => filters.search.ops.length ? "" : op.family);
  const bodies = [...families].map(([family, members]) => element("tbody", null,
    family && element("tr", { class: "family" }, element("th", { scope: "rowgroup" }, family), element("td", { colspan: head.length })),
    members.map((row) => operatorRows(row, row.op.name === open, isAlone, filters))));
  const top = element("thead", null, element("tr", null, element("th", { scope: "col" }, "operator"), head));
  const table = element("table", { class: "matrix", onkeydown: moveInMatrix }, top, bodies);
  table.querySelector("a").tabIndex = 0;
  table.addEventListener("focusin", ({ target }) => {
    table.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
  });
  return table;
}

// The matrix is one stop for Tab, and the arrow keys move within it.
function moveInMatrix(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const { rows } = event.currentTarget, from = event.target.closest("td, th");
  for (let y = from.parentNode.rowIndex + step[0], x = from.cellIndex + step[1]; rows[y]?.cells[step[0] ? 0 : x]; y += step[0], x += step[1]) {
    const link = rows[y].cells[x]?.querySelector("a");
    if (link) return link.focus();
  }
}
