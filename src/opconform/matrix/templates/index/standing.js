// How an engine does on some cases. `Standing` mirrors the class of that name in answer.py.
const SIGNS = { good: "✓", partial: "◐", mild: "!", bad: "✗", none: "–" };
const KINDS = { pass: "good", unsupported: "none", not_run: "none", imprecise: "mild", refused: "mild", accepted_invalid: "mild" };
const VERDICT_KINDS = data.verdicts.map(({ name }) => KINDS[name] ?? "bad");
const isFailure = (verdict) => VERDICT_KINDS[verdict] === "mild" || VERDICT_KINDS[verdict] === "bad";
const isLeftOut = (verdict) => VERDICT_KINDS[verdict] === "none";

// The distinct pairs of a dtype and an opset, and for each row the number of its pair.
function pairsOf(op) {
  if (op.pairs) return op.pairs;
  const pairAt = (row) => ["dtype", "opset"].map((name) => valueAt(op.feature.get(name), row));
  const groups = [...grouped(rowsOf(op), (row) => pairAt(row).join(" ")).values()], numbers = new Uint32Array(op.size);
  groups.forEach((rows, n) => rows.forEach((row) => { numbers[row] = n; }));
  return op.pairs = { numbers, dtypes: groups.map(([row]) => pairAt(row)[0]) };
}

class Standing {
  constructor(cell, rows) {
    const codes = codesOf(cell), { numbers, dtypes } = pairsOf(cell.op), taken = [], left = [];
    this.verdicts = data.verdicts.map(() => 0);
    for (const row of rows) {
      const outcome = cell.values[codes[row]];
      if (!outcome) continue;
      this.verdicts[outcome.verdict]++;
      (isLeftOut(outcome.verdict) ? left : taken)[numbers[row]] = true;
    }
    const hasFloat32 = (pairs) => pairs.some((_, n) => dtypes[n] === "float32");
    this.lacksOptions = (hasFloat32(left) && !hasFloat32(taken)) || left.some((_, n) => taken[n]);
    this.passed = this.verdicts[VERDICT.pass];
    this.leftOut = this.verdicts[VERDICT.unsupported] + this.verdicts[VERDICT.not_run];
    this.total = sum(this.verdicts);
    this.failed = this.total - this.passed - this.leftOut;
  }

  get answer() {
    if (this.failed) return this.failed > this.passed ? "fails" : "works_except";
    if (!this.passed) return this.verdicts[VERDICT.unsupported] ? "unsupported" : "not_measured";
    return this.lacksOptions || this.leftOut > this.passed ? "works_except" : "works";
  }

  get kind() {
    if (this.failed) return this.verdicts.some((n, verdict) => n && VERDICT_KINDS[verdict] === "bad") ? "bad" : "mild";
    return { works: "good", works_except: "partial" }[this.answer] ?? "none";
  }

  // Passes among the cases that the engine took on.
  get score() {
    if (this.passed + this.failed) return `${SIGNS[this.kind]} ${number(this.passed)}/${number(this.passed + this.failed)}`;
    return this.verdicts[VERDICT.unsupported] ? "unsupported" : this.leftOut ? "not run" : "no case";
  }

  get inWords() {
    const parts = [[this.failed, "fail"], [this.leftOut, "left out"]].filter(([n]) => n);
    return [`${number(this.passed)} of ${number(this.total)} pass`, ...parts.map(([n, words]) => `${number(n)} ${words}`)].join(", ");
  }
}

function verdictTag(verdict, words = data.verdicts[verdict].words) {
  return element("span", { class: `tag ${VERDICT_KINDS[verdict]}` }, `${SIGNS[VERDICT_KINDS[verdict]]} ${words}`);
}
