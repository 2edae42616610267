// The panel beside the view: one cell or one cause. Each kind gives a title and a body, and the
// `keys` of the links in the view that lead to it.
const DOINGS = {
  imprecise: "is imprecise", accepted_invalid: "accepts invalid nodes", refused: "refuses the node", wrong_value: "gives wrong values",
  wrong_dtype: "gives the wrong dtype", wrong_shape: "gives the wrong shape", timeout: "hangs", crash: "crashes",
};

// One plain sentence on the cases of the tier that the cell speaks of.
function answerOf(view, options, filters) {
  const { cell, standing, tier } = view, cases = count(standing.total, TIER_CASES[tier]);
  if (!standing.total) return "Not measured: no case fits the filters.";
  if (standing.answer === "not_measured") return `Not measured: none of ${cases} was run.`;
  if (standing.answer === "unsupported") return `Unsupported: it computes none of ${cases}.`;
  if (standing.answer === "works") return `${tier === INVALID ? "Rightly refuses" : "Works on"} ${standing.leftOut ? `${number(standing.passed)} of ${cases}, and leaves out the rest` : cases}.`;
  if (!standing.failed) {
    const isLacking = (value) => { const own = optionView(cell, value, filters); return own.tier === tier && own.standing.kind === "none"; };
    const lacking = options.flatMap(({ values }) => values.filter(isLacking)).map(({ name }) => name);
    return `Works, except that it leaves out ${number(standing.leftOut)} of ${cases}${lacking.length ? `, among them all with ${listing(lacking, 4)}` : ""}.`;
  }
  const doings = listing(data.verdicts.filter((_, v) => isFailure(v) && standing.verdicts[v]).map(({ name }) => DOINGS[name]).reverse());
  const own = view.findings.filter((entry) => entry.tier === tier);
  const condition = !view.isNarrowed && own.length === 1 && own[0].finding.condition;
  const fault = `it ${doings} on ${number(standing.failed)} of ${cases}${condition ? `, ${condition}` : ""}.`;
  return standing.answer === "fails" ? `Fails: ${fault}` : `Works, except that ${fault}`;
}

function tierTable({ standings }, filters) {
  const rows = standings.map((own, tier) => {
    const tags = present(own.verdicts.map((n, v) => n > 0 && filters.verdicts[v] && verdictTag(v, `${number(n)} ${data.verdicts[v].name}`)));
    return tags.length > 0 && element("tr", null, element("th", { scope: "row" }, `${TIER_CASES[tier]}s`), element("td", null, tags));
  });
  return element("table", { class: "tiers" }, rows);
}

function optionTable(cell, options, filters) {
  const chip = (value) => {
    const { standing, tier } = optionView(cell, value, filters);
    const target = { op: cell.op.name, on: cell.engine.label, option: value.name };
    return panelLink(target, { class: `tag ${standing.kind}`, title: standing.inWords, "data-option": value.name },
      element("b", null, `${value.label}:`), ` ${standing.score}`, tier !== ORDINARY && ` (${data.tiers[tier]})`);
  };
  return element("table", { class: "options" }, options.map(({ feature, values }) => element("tr", null,
    element("th", { scope: "row" }, code(breakable(feature.name)), feature.meaning && small(feature.meaning)), element("td", null, values.map(chip)))));
}

// Each text that `textsOf` finds in the outcomes, with its number of cases, the commonest first.
function tally(outcomes, textsOf) {
  const counts = new Map();
  for (const [outcome, n] of outcomes) for (const words of textsOf(outcome)) counts.set(words, (counts.get(words) ?? 0) + n);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([words, n]) => [element("span", { class: "reason" }, words), small(` (${count(n, "case")})`)]);
}

// A finding that the address names is shown whatever the filters.
function withAsked(entries, every) {
  const isAsked = (finding) => state.getAll("finding").includes(finding.name) && !entries.some((entry) => entry.finding === finding);
  return [...entries, ...every.filter(isAsked).map(whole)].sort(byHarm);
}

function moreFindings(hidden, panel) {
  const href = address({ ...NO_FILTERS, ...panel, option: "" });
  return hidden > 0 && paragraph(element("a", { href }, `${count(hidden, "more finding")} without the filters`));
}

function cellPanel(cell, { filters }) {
  const { op, engine } = cell, panel = { op: op.name, on: engine.label }, selected = selectCases(op, filters);
  const option = state.has("option") && optionsOf(selected).flatMap(({ values }) => values).find(({ name }) => name === state.get("option"));
  const cases = option ? { ...option.cases, words: [] } : selected, view = cellView(cell, cases, filters), options = optionsOf(cases);
  const entries = withAsked(view.findings, cell.findings), others = options.filter(({ isMain }) => !isMain);
  const scope = present([filters.search.options, filters.chosen.dtype, filters.chosen.tier, option?.name]);
  const reasons = tally(view.outcomes, ({ verdict, detail }) => isLeftOut(verdict) ? [detail || data.verdicts[verdict].words] : []);
  return {
    title: `${op.name} on ${engine.label}`, version: engine.version, keys: [keyOf(op.name, engine.label, option?.name), keyOf(op.name, engine.label)],
    body: [
      scope.length > 0 && element("p", { class: "soft" }, `Only cases with: ${scope.join(", ")}. `, option && panelLink(panel, null, "Show every option")),
      element("p", { class: `answer ${view.standing.kind}` }, answerOf(view, options, filters)),
      tierTable(view, filters),
      options.length > 0 && [element("h3", null, "By option"), optionTable(cell, options.filter(({ isMain }) => isMain), filters)],
      others.length > 0 && element("details", { class: "others" }, element("summary", null, count(others.length, "more option")), optionTable(cell, others, filters)),
      entries.length > 0 && element("h3", null, "Causes and findings"),
      [...grouped(entries, ({ finding }) => finding.cause)].map((cause) => causeBlock(cause, panel)),
      moreFindings(cell.findings.length - entries.length, panel),
      section("Unsupported or not run", reasons),
      section("What the adapter does around the engine's call", tally(view.outcomes, ({ workarounds }) => workarounds)),
      section("Where ONNX allows several readings, it takes", texts(cell.readings).map(code)),
      element("p", { class: "soft" }, `Run on ${text(op.cpu) || engine.cpu}.`),
    ],
  };
}

function causePanel(cause, { causes }) {
  const panel = { cause: cause.id }, entries = withAsked(causes.get(cause) ?? [], cause.findings);
  return {
    title: cause.title, version: `${cause.engine.label} ${cause.engine.version}`, keys: [keyOf("cause", cause.id)],
    body: [limitsOf(cause.findings.map(whole)), entries.map((entry) => findingCard(entry, panel)), moreFindings(cause.findings.length - entries.length, panel)],
  };
}

const missing = (words, ...body) => ({ title: "Not in this report", keys: [], body: [paragraph(`This report has no ${words}.`), body] });

function askedPanel(selection) {
  const finding = findingNamed.get(state.get("finding")), op = operatorNamed(state.get("op"));
  if (state.has("cause")) {
    const cause = data.causes.find(({ id }) => id === state.get("cause"));
    if (cause || !finding) return cause ? causePanel(cause, selection) : missing(`cause ${state.get("cause")}`);
  }
  if (finding) return finding.cell ? cellPanel(finding.cell, selection) : causePanel(finding.cause, selection);
  const cell = op?.cells.find(({ engine }) => engine.label === state.get("on"));
  const gone = state.has("finding") && missing(`finding ${state.get("finding")}`);
  if (cell) {
    const panel = cellPanel(cell, selection);
    return gone ? { ...panel, body: [gone.body, panel.body] } : panel;
  }
  if (gone || !op) return gone || (state.has("op") && missing(`operator ${state.get("op")}`));
  const links = enginesInOrder.map(({ label }) => panelLink({ op: op.name, on: label }, null, `${op.name} on ${label}`));
  return { ...missing(`engine ${state.get("on")}`, paragraph("It has these:"), items(links)), keys: [keyOf(op.name)] };
}

function drawPanel(panel) {
  $("detail").hidden = !panel;
  if (!panel) return fill($("detail"));
  const close = element("a", { id: "close", class: "button", href: address(NO_PANEL) }, "Close");
  fill($("detail"), element("div", { class: "top" }, element("h2", null, panel.title, " ", small(panel.version)), close), panel.body);
  $("detail").scrollTop = 0;
  const card = $("detail").querySelector(".finding[open]");
  if (card) $("detail").scrollTop = card.closest(".cause, .finding").offsetTop - $("detail").firstChild.offsetHeight - 48;
}
