// What the filters and the search leave. Options, dtypes and tiers select the cases that a cell
// counts. Verdicts and text only say which cells to show: a cell that counted its passes alone
// would be green however much fails.
const VERDICT_GROUPS = {
  silent: { title: "any silent wrong answer", has: (verdict) => data.verdicts[verdict].name.startsWith("wrong_") },
  failure: { title: "any failure", has: isFailure },
};

function readFilters() {
  const chosen = Object.fromEntries(CHOICES.map((key) => [key, state.getAll(key).filter(Boolean)]));
  const allows = (key, value) => !chosen[key].length || chosen[key].includes(value);
  const search = parseSearch(state.get("q") ?? "");
  const isWanted = (name, verdict) => allows("verdict", name) || chosen.verdict.some((group) => VERDICT_GROUPS[group]?.has(verdict));
  return {
    chosen, allows, search,
    verdicts: data.verdicts.map(({ name }, verdict) => isWanted(name, verdict)),
    engines: enginesInOrder.filter((e) => allows("engine", e.label) && (!search.engines.length || search.engines.includes(e))),
  };
}

// A single word also finds the operators whose names hold it, after the one that it names.
function namePosition({ ops, isOneWord }, name) {
  if (!ops.length || ops.includes(name)) return ops.indexOf(name) + 1;
  return isOneWord && name.includes(ops[0]) ? 2 : -1;
}

const byTier = (op, rows) => data.tiers.map((_, tier) => rows.filter((row) => tiersOf(op)[row] === tier));

// The cases of an operator that the filters select, and the words that are left to find in text.
function selectCases(op, { allows, chosen, search }) {
  const names = `${op.name} ${op.family}`.toLowerCase(), conditions = [], words = [...search.words];
  for (const word of search.options) {
    const condition = conditionOf(op, word);
    // A word such as "pool" may be an option of one operator and a part of another's name.
    if (condition || search.ops.length || !names.includes(word)) conditions.push(condition ?? { holds: () => false });
  }
  let rows = rowsOf(op);
  if (chosen.tier.length) rows = rows.filter((row) => allows("tier", data.tiers[tiersOf(op)[row]]));
  if (chosen.dtype.length) rows = rows.filter((row) => allows("dtype", valueAt(op.feature.get("dtype"), row)));
  // No case has two values of one feature, so "cubic linear" means either.
  for (const either of grouped(conditions, (own) => own.isValue ? own.feature : own).values()) {
    rows = rows.filter((row) => either.some(({ feature, holds }) => holds(valueAt(feature, row))));
  }
  return { op, rows, tiers: byTier(op, rows), words: words.filter((word) => !names.includes(word)), features: conditions.map((own) => own.feature) };
}

// A cell over some cases. It speaks of the first `tier` that has a case which is looked for.
function cellView(cell, { tiers, words }, filters) {
  const standings = tiers.map((rows) => new Standing(cell, rows)), codes = codesOf(cell);
  const isNarrowed = words.length > 0 || filters.chosen.verdict.length > 0;
  const isWanted = cell.values.map((own) => own && filters.verdicts[own.verdict] && words.every((word) => outcomeText(own).includes(word)));
  const first = Math.max(0, standings.findIndex(({ total }) => total));
  // The verdict "pass" asks for cells without a failure.
  const passesCount = (tier) => !filters.chosen.verdict.length || (tier === first && !standings[tier].failed);
  const outcomes = new Map(), findings = new Map();
  const matches = tiers.map((rows, tier) => {
    const found = cell.values.map(() => 0);
    for (const row of rows) found[codes[row]]++;
    return sum(cell.values.map((outcome, n) => {
      if (!found[n] || !isWanted[n] || (outcome.verdict === VERDICT.pass && !passesCount(tier))) return 0;
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + found[n]);
      const { finding, verdict } = outcome;
      if (finding && !findings.has(finding)) findings.set(finding, { finding, tier, verdict, cases: 0 });
      if (finding) findings.get(finding).cases += found[n];
      return found[n];
    }));
  });
  for (const entry of findings.values()) {
    const seen = [...outcomes.keys()].filter(({ finding }) => finding === entry.finding).map(({ verdict }) => verdict);
    entry.verdict = entry.finding.verdicts.find((verdict) => seen.includes(verdict)) ?? entry.verdict;
  }
  const tier = matches.some(Boolean) ? matches.findIndex(Boolean) : first;
  return {
    cell, standings, tier, standing: standings[tier], outcomes, isNarrowed, matches: matches[tier],
    isShown: !isNarrowed || matches[tier] > 0, findings: [...findings.values()].sort(byHarm),
  };
}

// A finding with all of its cases, as a list or a panel takes it.
const whole = (finding) => ({ finding, tier: finding.tier, verdict: finding.verdicts[0], cases: finding.failures });

function graphFindings({ allows, search, verdicts, engines }) {
  return data.graphFindings.filter((f) =>
    engines.includes(f.engine) && allows("tier", data.tiers[f.tier]) && f.verdicts.some((verdict) => verdicts[verdict]) &&
    operatorsOf(f).some((name) => allows("ops", name) && namePosition(search, name) >= 0) &&
    search.words.every((word) => findingText(f).includes(word) || f.op.toLowerCase().includes(word))).map(whole);
}

function select() {
  const filters = readFilters(), { allows, chosen, search, engines } = filters;
  const position = (op) => namePosition(search, op.name);
  const rows = data.ops
    .filter((op) => allows("ops", op.name) && allows("family", op.family) && position(op) >= 0)
    .sort((a, b) => position(a) - position(b))
    .map((op) => selectCases(op, filters))
    // An operator that was asked for by name says that it has no such case.
    .filter(({ op, rows }) => rows.length || search.ops.includes(op.name) || chosen.ops.length)
    .map((cases) => ({ ...cases, cells: engines.map((engine) => cellView(cases.op.cells[engine.number], cases, filters)) }))
    .filter(({ cells }) => cells.some((view) => view.isShown));
  const findings = [...rows.flatMap(({ cells }) => cells.flatMap((view) => view.findings)), ...graphFindings(filters)].sort(byHarm);
  return { filters, rows, findings, causes: grouped(findings, ({ finding }) => finding.cause) };
}
