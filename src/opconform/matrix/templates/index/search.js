// What the words of a search mean: operators, engines, options, or text of a message or a finding.
const plain = (words) => words.toLowerCase().replace(/\s+/g, " ").trim();
const valueName = (value) => value === null ? "absent" : value === true ? "yes" : value === false ? "no" : String(value);
const hasValue = (value, word) => [value].flat().some((one) => valueName(one).toLowerCase() === word);
const isFlag = (feature) => feature.values.every((value) => [null, true, false, 0, 1].includes(value));
const ORDERS = { ">": (a, b) => a > b, ">=": (a, b) => a >= b, "<": (a, b) => a < b, "<=": (a, b) => a <= b };

function comparison(sign, wanted) {
  const asNumber = (value) => value === null || value === "" ? NaN : Number(value);
  if (ORDERS[sign]) return (value) => ORDERS[sign](asNumber(value), asNumber(wanted));
  const word = { true: "yes", false: "no" }[wanted] ?? wanted;
  return (value) => (hasValue(value, word) || asNumber(value) === asNumber(wanted)) !== (sign === "!=");
}

// The condition that a word puts on an operator's cases, if it is one of its options.
function conditionOf(op, word) {
  const named = (name) => op.features.find((feature) => feature.name.toLowerCase() === name);
  const [, name, sign, wanted] = word.match(/^(\w+)(==?|!=|[<>]=?)['"]?(.+?)['"]?$/) ?? [];
  let feature = named(name);
  if (feature) return { feature, holds: comparison(sign, wanted), isValue: sign[0] === "=" };
  if ((feature = named(word))) {
    const isSet = isFlag(feature) ? Boolean : (value) => value !== null && value.length !== 0;
    return { feature, holds: isSet };
  }
  // Where several features have the value, as `dtype` and `roi_dtype` do, the first is meant.
  const isWord = (value) => [value].flat().some((one) => typeof one === "string" && one.toLowerCase() === word);
  feature = op.features.find(({ values }) => values.some(isWord));
  return feature && { feature, holds: isWord, isValue: true };
}

const findingText = (f) => f.text ??= plain([f.name, f.title, f.cause.title, f.rule, f.message, ...texts(f.says), ...texts(f.workarounds)].join(" \0 "));

// The finding's own words count for each of its cases.
function outcomeText(outcome) {
  return outcome.text ??= `${plain([outcome.detail, ...outcome.workarounds].join(" \0 "))} \0 ${outcome.finding ? findingText(outcome.finding) : ""}`;
}

const isInSomeText = (phrase) => allFindings.some((f) => findingText(f).includes(phrase)) ||
  data.ops.some((op) => op.cells.some((cell) => cell.values.some((outcome) => outcome && outcomeText(outcome).includes(phrase))));

function parseSearch(query) {
  const words = query.replace(/\s*(==?|!=|[<>]=?)\s*/g, "$1").split(/\s+/).map((word) => word.replace(/,$/, "")).filter(Boolean);
  const search = { ops: [], engines: [], options: [], words: [], isOneWord: words.length === 1 };
  const operator = (word) => operatorNames.find((name) => [name, name.split(".").at(-1)].some((own) => own.toLowerCase() === word));
  const named = data.ops.filter((op) => words.some((word) => operator(word.toLowerCase()) === op.name));
  for (const typed of words) {
    const word = typed.toLowerCase(), op = operator(word);
    const engines = data.engines.filter(({ label, name }) => [label.toLowerCase(), name].includes(word));
    const isOptionOf = (ops) => ops.some((own) => own.name !== op && conditionOf(own, word));
    // In "Resize floor", the second word is a mode and not the operator Floor.
    if (op && (op === typed || !isOptionOf(named))) search.ops.push(op);
    else if (engines.length) search.engines.push(...engines);
    else if (isOptionOf(named.length ? named : data.ops)) search.options.push(word);
    else search.words.push(word);
  }
  // A pasted message is taken whole, as it may hold words such as "Add" or "not".
  if (words.length > 1 && search.words.length && isInSomeText(plain(query))) {
    return { ops: [], engines: [], options: [], words: [plain(query)] };
  }
  return search;
}
