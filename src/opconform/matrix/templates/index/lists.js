// The views "Causes" and "Findings", each with the most harmful first.
const PAGE = 200;
const ruleOf = (finding) => finding.rule && element("code", { class: "rule" }, finding.rule);
const tagsOf = ({ finding, tier, verdict }) => [
  verdictTag(verdict),
  tier !== ORDINARY && element("span", { class: "tag none" }, `${TIER_CASES[tier]}s`),
  finding.limit && element("span", { class: "tag none" }, "documented limit"),
];

// A row stands for the `entries` of one cause, or for one finding.
function listRow({ key, target, title, entries }) {
  const [first] = entries, ops = distinct(entries.map(({ finding }) => finding.op));
  const isShared = entries.every(({ finding }) => finding.rule === first.finding.rule);
  const cases = count(sum(entries.map((entry) => entry.cases)), hasMatrix ? "case" : "graph");
  return element("li", null, panelLink(target, { "data-key": key },
    element("span", { class: "what" }, element("span", { class: "title" }, title), isShared && ruleOf(first.finding)),
    element("span", { class: "where" }, element("b", null, first.finding.engine.label), ` ${listing(ops, 3)} · ${cases}`),
    element("span", { class: "tags" }, tagsOf(first))));
}

function list(rows, noun) {
  const isWhole = state.has("all") || rows.length <= PAGE;
  const more = element("a", { id: "more", class: "button", href: address({ ...NO_PANEL, all: "1" }) }, `Show all ${count(rows.length, noun)}`);
  return [element("ol", { class: "list" }, rows.slice(0, isWhole ? Infinity : PAGE).map(listRow)), !isWhole && paragraph(more)];
}

const causeList = ({ causes }) => list([...causes].map(([{ id, title }, entries]) =>
  ({ key: keyOf("cause", id), target: { cause: id }, title, entries })), "cause");

const findingList = ({ findings }) => list(findings.map((entry) => {
  const { name, title } = entry.finding;
  return { key: keyOf("finding", name), target: { finding: name }, title, entries: [entry] };
}), "finding");
