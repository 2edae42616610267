// The selected cases of an operator, by each value of each option.
const MAX_VALUES = 32;
const SIZE_RANGES = [0, 1, 2, 17, 256, 4096];

function labelsOf(feature, value) {
  if (feature.kind !== "size" || typeof value !== "number" || value < 0) return [value].flat().map(valueName);
  const start = SIZE_RANGES.findLast((own) => own <= value), end = SIZE_RANGES.find((own) => own > value) - 1;
  return [end === start ? number(start) : end ? `${number(start)} to ${number(end)}` : `${number(start)} or more`];
}

// Attributes, the dtype and what was searched for are the main options, and come first.
function optionsOf(cases) {
  const { op, tiers } = cases, valid = [...tiers[ORDINARY], ...tiers[EDGE]], rows = valid.length ? valid : cases.rows;
  const options = op.features.filter(({ name }) => name !== "tier").map((feature) => {
    const labels = feature.values.map((value) => labelsOf(feature, value)), codes = codesOf(feature);
    const values = distinct(rows.flatMap((row) => labels[codes[row]])).sort(naturally).map((label) => {
      const own = rows.filter((row) => labels[codes[row]].includes(label));
      return { label, name: `${feature.name}=${label}`, cases: { ...cases, rows: own, tiers: byTier(op, own) } };
    });
    const isSearched = cases.features.includes(feature), isMain = isSearched || feature.kind === "attribute" || feature.name === "dtype";
    return { feature, values, isSearched, isMain, rank: isSearched ? 0 : feature.kind === "attribute" ? 1 : isMain ? 2 : 3 };
  });
  return options
    .filter(({ values, isSearched }) => values.length > (isSearched ? 0 : 1) && values.length <= MAX_VALUES)
    .sort((a, b) => a.rank - b.rank);
}

// The filters for a count that shows every verdict.
const anyVerdict = (filters) => ({ ...filters, chosen: { ...filters.chosen, verdict: [] }, verdicts: data.verdicts.map(() => true) });
const optionView = (cell, value, filters) => cellView(cell, { ...value.cases, words: [] }, anyVerdict(filters));
