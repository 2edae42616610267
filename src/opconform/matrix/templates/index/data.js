// The embedded data, as index_data.py writes them. An operator has a table with a row for each run
// of each case. Its features and its cells are the columns, and each is unpacked on first use.
const data = JSON.parse($("data").textContent);
const text = (n) => data.texts[n] ?? "";
const texts = (numbers) => (numbers ?? []).map(text);
const VERDICT = Object.fromEntries(data.verdicts.map(({ name }, n) => [name, n]));
const [ORDINARY, EDGE, INVALID] = [0, 1, 2];
const hasMatrix = data.ops.length > 0;

function unpack(base64, choices, size) {
  const bytes = atob(base64 ?? ""), width = 32 - Math.clz32(Math.max(choices, 1) - 1), found = new Uint32Array(size);
  for (let row = 0, at = 0; width && row < size; row++) {
    for (let bit = 0; bit < width; bit++, at++) found[row] |= (bytes.charCodeAt(at >> 3) >> (at & 7) & 1) << bit;
  }
  return found;
}

// For each row, the position of its value among the column's `values`.
const codesOf = (column) => column.unpacked ??= unpack(column.codes, column.values.length, column.op.size);
const valueAt = (column, row) => column?.values[codesOf(column)[row]] ?? null;
const rowsOf = (op) => op.rows ??= Array.from({ length: op.size }, (_, row) => row);
const tiersOf = (op) => op.tiers ??= rowsOf(op).map((row) => data.tiers.indexOf(valueAt(op.feature.get("tier"), row)));

// For each row, the number of its case.
function casesOf(op) {
  let last = -1;
  return op.cases ??= unpack(op.starts, 2, op.size).map((start) => last += start);
}

const readOutcome = (cell, [verdict, detail, finding, ...workarounds]) =>
  ({ verdict, detail: text(detail), finding: cell.findings[finding], workarounds: texts(workarounds) });

const allFindings = [];
for (const op of data.ops) {
  for (const feature of op.features) {
    Object.assign(feature, { op, name: text(feature.name), meaning: text(feature.meaning), values: feature.values ?? [] });
  }
  op.feature = new Map(op.features.map((feature) => [feature.name, feature]));
  op.cells.forEach((cell, n) => {
    Object.assign(cell, { op, engine: data.engines[n], findings: cell.findings ?? [] });
    cell.values = (cell.values ?? []).map((outcome) => outcome && readOutcome(cell, outcome));
    for (const finding of cell.findings) allFindings.push(Object.assign(finding, { cell }));
  });
}
allFindings.push(...data.graphFindings);
for (const finding of allFindings) {
  for (const key of ["op", "title", "rule", "condition", "message"]) finding[key] = text(finding[key]);
}
for (const cause of data.causes) {
  Object.assign(cause, { title: text(cause.title), engine: data.engines[cause.engine], findings: cause.findings.map((n) => allFindings[n]) });
  for (const finding of cause.findings) Object.assign(finding, { cause, engine: cause.engine });
}
data.causes.flatMap((cause) => cause.findings).forEach((finding, rank) => { finding.rank = rank; });
const byHarm = (a, b) => a.finding.rank - b.finding.rank;

const findingNamed = new Map(allFindings.map((finding) => [finding.name, finding]));
const operatorsOf = (finding) => finding.op.split("+");
const operatorNames = hasMatrix ? data.ops.map((op) => op.name) : distinct(allFindings.flatMap(operatorsOf));

// Columns with settings go last, so that each engine is in view once.
data.engines.forEach((engine, n) => {
  const isPlain = (other) => !other.label.includes("[");
  const own = data.engines.filter((other) => other.name === engine.name);
  Object.assign(engine, { number: n, isMain: isPlain(engine) || engine === (own.find(isPlain) ?? own[0]) });
});
const enginesInOrder = [...data.engines].sort((a, b) => b.isMain - a.isMain);
