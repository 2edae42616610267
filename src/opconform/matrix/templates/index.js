"use strict";
// All state is in the address, after "#", so that any view can be shared.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const text = (number) => data.texts[number];
const lines = (numbers) => numbers.map(text).join("\n");
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const SIGNS = { good: "✓", mild: "!", bad: "✗", none: "–" };
const KINDS = { pass: "good", unsupported: "none", not_run: "none", imprecise: "mild", refused: "mild", accepted_invalid: "mild" };
const kindOf = (verdict) => KINDS[data.verdicts[verdict].name] ?? "bad";
const fails = (verdict) => ["mild", "bad"].includes(kindOf(verdict));
const SELECTS = ["family", "dtype", "verdict"];
const PAGE = 200;
let state, drawn, listed;

// Strings become text nodes, never markup.
function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") made[key] = value;
    else if (value !== false) made.setAttribute(key, value);
  }
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

for (const row of data.ops) {
  row.cells.forEach((cell, number) => {
    Object.assign(cell, { row, engine: data.engines[number] });
    cell.words = `${row.op} ${row.family} ${cell.engine.label}`.toLowerCase();
    cell.findings = (cell.findings ?? []).map((n) => Object.assign(data.findings[n], { cell }));
    for (const f of cell.findings) f.words = `${cell.words} ${f.name} ${lines([f.title, f.rule, ...f.says, ...f.meaning, f.example[0]])}`.toLowerCase();
  });
}

function address(changes) {
  const next = new URLSearchParams(state);
  for (const [key, value] of Object.entries(changes)) {
    next.delete(key);
    for (const one of [value].flat()) if (one) next.append(key, one);
  }
  return `#${next}`;
}

// What a cell shows under the filters: counts by verdict, findings, and whether it matches.
function filtered(cell) {
  const [dtype, verdict] = [state.get("dtype"), state.get("verdict")];
  const words = (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const found = (entry) => words.every((word) => entry.words.includes(word));
  const wanted = (v) => !verdict || (verdict === "failure" ? fails(v) : data.verdicts[v].name === verdict);
  const counts = new Map(), flat = cell.counts ?? [];
  for (let i = 0; i < flat.length; i += 3) {
    if (!dtype || data.dtypes[flat[i]] === dtype) counts.set(flat[i + 1], (counts.get(flat[i + 1]) ?? 0) + flat[i + 2]);
  }
  const findings = cell.findings.filter(
    (f) => found(f) && f.verdicts.some(wanted) && (!dtype || f.dtypes.some((d) => data.dtypes[d] === dtype)),
  );
  return { cell, counts, findings, matches: findings.length > 0 || (found(cell) && [...counts.keys()].some(wanted)) };
}

function tag(verdict, words = data.verdicts[verdict].words) {
  return element("span", { class: `tag ${kindOf(verdict)}` }, `${SIGNS[kindOf(verdict)]} ${words}`);
}

// These links stand still while the selection changes, so they name only the filters.
function link(cell, finding, attributes, ...children) {
  const target = { op: cell.row.op, on: cell.engine.label, finding: finding?.name };
  return element("a", { href: address(target), "data-op": target.op, "data-on": target.on, "data-finding": target.finding ?? false, ...attributes }, children);
}

function matrixCell({ cell, counts, findings, matches }) {
  if (!matches) return element("td");
  const kinds = [...counts.keys()].map(kindOf);
  const kind = ["bad", "mild", "good"].find((k) => kinds.includes(k)) ?? "none";
  const sum = (keep) => [...counts].reduce((total, [v, n]) => total + (keep(kindOf(v)) ? n : 0), 0);
  const lacks = [...counts.keys()].some((v) => data.verdicts[v].name === "unsupported");
  const score = kind === "none" ? (lacks ? "missing" : "not run") : `${sum((k) => k === "good")}/${sum((k) => k !== "none")}`;
  const left = kind === "none" ? 0 : sum((k) => k === "none");
  const note = kind === "none" ? "" : findings.length ? count(findings.length, "finding") : left ? `${left} left out` : "";
  const title = `${cell.row.op} on ${cell.engine.label}: ${[...counts].map(([v, n]) => `${n} ${data.verdicts[v].name}`).join(", ")}`;
  const shown = element("span", null, element("b", null, SIGNS[kind]), ` ${score}`);
  return element("td", { class: kind }, link(cell, null, { title, "aria-label": title }, shown, note && element("small", null, note)));
}

function matrix(rows, engines) {
  const head = engines.map(({ label, version }) =>
    element("th", { scope: "col" }, label.split(/(?=\[)|(?<=[,=])/).map((part) => [part, element("wbr")]), element("small", null, version)));
  const body = rows.map((cells, n) => {
    const { op, family } = cells[0].cell.row;
    const starts = family !== rows[n - 1]?.[0].cell.row.family;
    return [
      starts && element("tr", { class: "family" }, element("th", null, family), element("td", { colspan: engines.length })),
      element("tr", { "data-op": op }, element("th", { scope: "row" }, op), cells.map(matrixCell)),
    ];
  });
  const top = element("tr", null, element("th", { scope: "col" }, "operator"), head);
  return element("table", { class: "matrix" }, element("thead", null, top), element("tbody", null, body));
}

const shortRule = (f) => "plain" in f ? text(f.plain) : element("code", null, text(f.rule) === "true" ? "always" : text(f.rule));

function list(findings) {
  const rows = findings.slice(0, listed).map((f) => element("tr", null, [
    f.cell.row.op, f.cell.engine.label, tag(f.verdicts[0]),
    "flaky" in f ? link(f.cell, f, null, text(f.flaky)) : [link(f.cell, f, null, shortRule(f)), !f.exact && element("small", null, " no exact rule")],
    f.failing.join("/"),
  ].map((content) => element("td", null, content))));
  const head = ["operator", "engine", "fault", "when", "failing"].map((name) => element("th", { scope: "col" }, name));
  const more = element("button", { onclick: () => { listed = Infinity; drawMain(); mark(); } }, `Show all ${count(findings.length, "finding")}`);
  const table = element("table", { class: "list" }, element("thead", null, element("tr", null, head)), element("tbody", null, rows));
  return [table, ...(findings.length > listed ? [element("p", null, more)] : [])];
}

function drawMain() {
  const [chosen, family] = [state.getAll("engine"), state.get("family")];
  const isChosen = (engine) => !chosen.length || chosen.includes(engine.label);
  const rows = data.ops
    .filter((row) => !family || row.family === family)
    .map((row) => row.cells.filter((cell) => isChosen(cell.engine)).map(filtered))
    .filter((cells) => cells.some((cell) => cell.matches));
  const findings = rows.flat().flatMap((cell) => cell.findings);
  const isList = state.get("view") === "findings";
  $("status").textContent = `${count(rows.length, "operator")}, ${count(findings.length, "finding")}`;
  if (!(isList ? findings : rows).length) $("main").replaceChildren(element("p", null, "Nothing matches. ", element("a", { href: "#" }, "Clear the filters")));
  else $("main").replaceChildren(...(isList ? list(findings) : [matrix(rows, data.engines.filter(isChosen))]));
}

const items = (entries) => entries.length > 0 && element("ul", null, entries.map((entry) => element("li", null, entry)));
const section = (title, entries) => entries.length > 0 && [element("h3", null, title), items(entries)];

function workarounds(f) {
  const rule = text(f.rule), others = f.passing.map((n) => data.engines[n].label);
  if (f.invalid) return ["Keep such nodes out of the model: ONNX forbids them."];
  const forms = (f.cell.row.forms ?? []).map(text);
  return [
    rule !== "true" && ["Stay outside the rule: make ", rule.includes(" and ") ? "one of these" : "this", " false: ", rule.split(" and ").map((part, n) => [n > 0 && "; ", element("code", null, part)]), "."],
    forms.length > 0 && [element("code", null, "opconform check --fix"), ` tries equivalent forms on your own node, and keeps one that works: ${forms.join("; ")}.`],
    others.length ? `Engines that get these cases right, as far as they support them: ${others.join(", ")}.` : data.engines.length > 1 && "No other engine here gets these cases right.",
  ].filter(Boolean);
}

function findingCard(f, open) {
  const script = `${lines(f.script)}\n`;
  const source = element("pre", { class: "script", tabindex: 0 }, script);
  const copy = async ({ target }) => {
    try { await navigator.clipboard.writeText(script); target.textContent = "Copied"; }
    catch { getSelection().selectAllChildren(source); target.textContent = "Selected"; }
  };
  const advice = workarounds(f), words = data.verdicts[f.verdicts[0]].words;
  return element("details", { open, "data-finding": f.name },
    element("summary", null, tag(f.verdicts[0]), text(f.title).replace(words, "").replace(/^:/, "")),
    f.says.map((n) => element("p", null, text(n))),
    element("h4", null, "Rule"), element("pre", { class: "wrap rule" }, "flaky" in f ? "None: it fails " + text(f.flaky) : text(f.rule)), items(f.meaning.map(text)),
    element("p", { class: "soft" }, f.evidence.map(text).join(" ")),
    advice.length > 0 && [element("h4", null, "Workaround"), items(advice)],
    element("h4", null, "Smallest case"), element("pre", { class: "wrap" }, lines(f.example)),
    element("h4", null, "Script"), source,
    element("p", null,
      element("button", { onclick: copy }, "Copy"), " ",
      element("a", { download: `${f.name}.py`, href: `data:text/x-python;charset=utf-8,${encodeURIComponent(script)}` }, "Download"), " · ",
      element("a", { href: `#finding=${f.name}` }, "Link to this finding")));
}

function selected() {
  const finding = data.findings.find((f) => f.name === state.get("finding"));
  const row = data.ops.find(({ op }) => op === state.get("op"));
  return { finding, cell: finding?.cell ?? row?.cells.find(({ engine }) => engine.label === state.get("on")) };
}

function drawDetail() {
  const { cell, finding } = selected(), asked = state.get("finding") ?? state.get("op");
  const close = element("a", { class: "close", href: address({ op: "", on: "", finding: "" }) }, "Close");
  $("detail").hidden = !asked;
  if (!cell) return $("detail").replaceChildren(close, element("p", null, `This report has no ${asked}.`));
  const { counts, findings } = filtered(cell), dtype = state.get("dtype");
  const shown = finding ? [finding, ...findings.filter((f) => f !== finding)] : findings;
  const left = cell.findings.length - shown.length;
  $("detail").replaceChildren(...element("div", null,
    close,
    element("h2", null, `${cell.row.op} on ${cell.engine.label} `, element("small", null, cell.engine.version)),
    element("p", null, dtype && `${dtype}: `, [...counts].sort(([a], [b]) => a - b).map(([v, n]) => tag(v, `${n} ${data.verdicts[v].name}`))),
    shown.map((f, n) => findingCard(f, n === 0)),
    left > 0 && element("p", null, element("a", { href: address({ q: "", dtype: "", verdict: "" }) }, `${count(left, "more finding")} without the filters`)),
    !cell.findings.length && element("p", null, "No findings."),
    section("What the adapter does around the engine's call", (cell.workarounds ?? []).map(([t, n]) => `${text(t)} (${count(n, "case")})`)),
    section("Unsupported or not run", (cell.gaps ?? []).map(([v, t, n]) => `${data.verdicts[v].words}: ${text(t)} (${count(n, "case")})`)),
    section("Where ONNX allows several readings, it takes", (cell.readings ?? []).map((t) => element("code", null, text(t)))),
    element("p", { class: "soft" }, `Run on ${cell.engine.cpu}.`),
  ).childNodes);
  $("detail").scrollTop = 0;
}

function mark() {
  const { cell, finding } = selected();
  $("main").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = cell && [...$("main").querySelectorAll("a[data-op]")].find(({ dataset }) =>
    dataset.op === cell.row.op && dataset.on === cell.engine.label && (!dataset.finding || dataset.finding === finding?.name));
  current?.setAttribute("aria-current", "true");
  return current;
}

function draw() {
  state = new URLSearchParams(location.hash.slice(1));
  if ($("q").value !== (state.get("q") ?? "")) $("q").value = state.get("q") ?? "";
  for (const name of SELECTS) $(name).value = state.get(name) ?? "";
  const chosen = state.getAll("engine"), view = state.get("view") === "findings" ? "findings" : "";
  for (const box of $("engine").elements) box.checked = chosen.includes(box.value);
  $("chosen").textContent = chosen.length > 1 ? chosen.length : chosen[0] ?? "all";
  $("views").replaceChildren(...[["", "Matrix"], ["findings", "Findings"]].map(([name, title]) =>
    element("a", { href: address({ view: name }), "aria-current": name === view && "page" }, title)));
  const filters = address({ op: "", on: "", finding: "" });
  if (filters !== drawn) {
    [drawn, listed] = [filters, PAGE];
    drawMain();
    $("main").scrollTop = 0;
  }
  drawDetail();
  mark()?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function fill(name, options) {
  $(name).append(...[["", "all"], ...options].map(([value, title]) => element("option", { value }, title ?? value)));
}
const sorted = (names) => [...new Set(names)].sort((a, b) => a.localeCompare(b, "en", { numeric: true })).map((name) => [name]);
fill("family", sorted(data.ops.map((row) => row.family)));
fill("dtype", sorted(data.dtypes));
fill("verdict", [["failure", "any failure"], ...data.verdicts.map(({ name }) => [name])]);
$("engine").append(...data.engines.map(({ label }) => element("label", null, element("input", { type: "checkbox", value: label }), ` ${label}`)));

$("filters").onsubmit = (event) => event.preventDefault();
$("filters").oninput = ({ target }) => {
  const engine = [...$("engine").elements].filter((box) => box.checked).map((box) => box.value);
  const next = address({ engine, ...Object.fromEntries(["q", ...SELECTS].map((name) => [name, $(name).value])) });
  // Typing must not fill the history.
  history[target.id === "q" ? "replaceState" : "pushState"](null, "", next);
  draw();
};
addEventListener("hashchange", () => {
  draw();
  if (!$("detail").hidden) $("detail").focus({ preventScroll: true });
});
addEventListener("click", ({ target }) => { if (!$("engines").contains(target)) $("engines").open = false; });
addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.id === "q") return;
  if ($("engines").open) $("engines").open = false;
  else if (!$("detail").hidden) {
    mark()?.focus();
    location.hash = address({ op: "", on: "", finding: "" });
  }
});
draw();
