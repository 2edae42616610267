// A finding in the panel: its title and rule, and once unfolded, its evidence and its script.
function noteOf(note, start) {
  if (!note) return false;
  const [says, href] = texts(note);
  return element("p", { class: "source" }, start, `${says} `, /^https?:\/\//.test(href) && element("a", { href, rel: "noreferrer" }, href));
}

// Where a browser keeps the clipboard from a page, the text is selected for the reader to copy.
function copyButton(name, title, content) {
  const onclick = async ({ currentTarget: button }) => {
    try {
      await navigator.clipboard.writeText(content());
      button.textContent = "Copied";
    } catch {
      const shown = element("pre", { class: "wrap selected" }, content());
      $("detail").querySelector(".selected")?.remove();
      button.parentNode.after(shown);
      getSelection().selectAllChildren(shown);
      button.textContent = "Selected below";
    }
    setTimeout(() => { button.textContent = title; }, 2000);
  };
  return element("button", { type: "button", class: name, "aria-live": "polite", onclick }, title);
}

// How each other engine did on the finding's cases. Another run of a case may have its verdict.
function otherEngines(finding) {
  const { cell } = finding, { op } = cell, cases = casesOf(op);
  const own = new Set(rowsOf(op).filter((row) => valueAt(cell, row)?.finding === finding).map((row) => cases[row]));
  const rows = rowsOf(op).filter((row) => own.has(cases[row]));
  const others = enginesInOrder.filter((engine) => engine !== cell.engine)
    .map((engine) => ({ engine, standing: new Standing(op.cells[engine.number], rows) }))
    .sort((a, b) => b.standing.passed - a.standing.passed);
  const isRight = ({ standing }) => standing.passed > standing.failed;
  const line = ({ engine, standing }) => [panelLink({ op: op.name, on: engine.label }, null, engine.label), `: ${standing.inWords}`];
  const right = others.filter(isRight), rest = others.filter((other) => !isRight(other));
  const title = finding.tier === INVALID ? "Engines that refuse these nodes" : "Engines that compute these cases";
  return others.length > 0 && [
    element("div", { class: "right" }, element("h5", null, title), items(right.map(line)) || paragraph("None in this report.")),
    section("Engines that mostly do not", rest.map(line), "h5"),
  ];
}

function advice(finding) {
  if (finding.tier === INVALID) return ["Keep such nodes out of the model: ONNX forbids them."];
  const forms = texts(finding.cell?.op.forms);
  return [
    ...texts(finding.workarounds).map((words) => `What works instead: ${words}.`),
    finding.rule && ["Stay outside the rule ", code(finding.rule), "."],
    forms.length > 0 && [code("opconform check --fix"), ` tries equivalent forms on your own node, and keeps one that works: ${forms.join("; ")}.`],
  ].filter(Boolean);
}

function findingBody(finding) {
  const script = texts(finding.script).join("\n");
  const link = () => new URL(address({ finding: finding.name }), location.href).href;
  return element("div", null,
    texts(finding.says).map((words) => paragraph(words)),
    finding.message && element("pre", { class: "wrap message" }, finding.message),
    noteOf(finding.converter, ""),
    items(texts(finding.meaning)),
    element("p", { class: "soft" }, texts(finding.evidence).join(" ")),
    element("h5", null, "Smallest case"), element("pre", { class: "wrap" }, texts(finding.example).join("\n")),
    section("Workaround", advice(finding), "h5"),
    finding.cell && otherEngines(finding),
    element("h5", null, "Script"),
    element("p", { class: "actions" },
      copyButton("copy", "Copy", () => script),
      element("a", { class: "button", download: `${finding.name}.py`, href: `data:text/x-python;charset=utf-8,${encodeURIComponent(script)}` }, "Download"),
      copyButton("share", "Copy a link to this finding", link)),
    element("pre", { class: "script", tabindex: 0 }, script));
}

// `panel` has the keys that keep the panel open once its last finding is folded.
function findingCard(entry, panel) {
  const { finding, cases } = entry, open = state.getAll("finding").includes(finding.name);
  const onclick = (event) => {
    event.preventDefault();
    card.open = !card.open;
    if (card.children.length === 1) card.append(findingBody(finding));
    const others = state.getAll("finding").filter((name) => name !== finding.name);
    amendPanel({ ...panel, finding: card.open ? [...others, finding.name] : others });
  };
  const card = element("details", { class: "finding", open, "data-finding": finding.name },
    element("summary", { onclick },
      element("span", { class: "title" }, finding.title), ruleOf(finding),
      element("span", { class: "tags" }, tagsOf(entry), small(count(cases, hasMatrix ? "case" : "graph")))),
    open && findingBody(finding));
  return card;
}

const limitsOf = (entries) => [...grouped(entries, ({ finding }) => String(finding.limit)).values()]
  .map(([{ finding }]) => noteOf(finding.limit, "This is a documented limit. "));

// A cause of one finding has that finding's title, which need not stand twice.
function causeBlock([cause, entries], panel) {
  const hasHeading = cause.findings.length > 1 || cause.title !== cause.findings[0].title;
  return element("section", { class: "cause" },
    hasHeading && element("h4", null, panelLink({ cause: cause.id }, null, cause.title)),
    entries.map((entry) => findingCard(entry, panel)), limitsOf(entries));
}
