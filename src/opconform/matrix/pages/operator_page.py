"""The page of one operator: its option values by engines, then its causes and findings."""

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from opconform.explain.failure_groups import earlier_passes
from opconform.generate.coverage import reached
from opconform.matrix.answer import IDLE, for_a_user, symbol
from opconform.matrix.causes.grouping import causes_of, harm
from opconform.matrix.column import Column, OperatorRun, score, side_by_side, verdict_rows
from opconform.matrix.finding_files import FindingFiles, FindingText
from opconform.matrix.pages.cause_pages import HEADINGS, anchor, page_of
from opconform.matrix.support.writing import reason_of
from opconform.model.case import Features
from opconform.model.result import Result, Verdict
from opconform.model.tier import Tier
from opconform.scripts.render import code, render, table, text
from opconform.spec.features import SWEEP_FEATURES, attribute_features
from opconform.store.records import RunRecord
from opconform_reference.disputes import DISPUTES

MAX_ROWS_PER_FEATURE = 32
SIZE_RANGES = (0, 1, 2, 17, 256, 4096)
MAX_REASONS = 12
# An attribute is tied to a finding if all failures share values that few passes have.
MAX_SHARE, BY_CHANCE = 0.5, 1e-4
_COMBINATIONS = ("values", "pairs", "triples", "quadruples")
_REACHED: Mapping[str, Callable[[Features], bool]] = {
    "cases with telling values": lambda features: bool(features.get("pattern")),
    "runs with open dimensions": lambda features: bool(features.get("open_sizes")),
    "later runs": lambda features: features.get("run", 1) > 1,
}
Numbers = Mapping[str, int]


def _links(names: Sequence[str], numbers: Numbers) -> str:
    return " ".join(
        f"[({numbers[name]})](#{name})" for name in sorted(set(names), key=numbers.__getitem__)
    )


def _charged_features(operator: OperatorRun, column: Column, finding: FindingFiles) -> set[str]:
    """The features in a finding's rule, and the attributes that the rule ties down unsaid."""
    named = {condition.feature for condition in finding.rule.conditions}
    if not named:
        return set(operator.source.feature_names)
    failures = [r.case.features for r in column.results if r.case.id in finding.cases]
    passes = [
        r.case.features for r in column.results if r.verdict == Verdict.PASS and not r.case.invalid
    ]
    spec = operator.source.spec
    attributes = attribute_features(spec) if spec else []
    for attribute in attributes if not finding.record.invalid else ():
        values = {str(features[attribute]) for features in failures}
        share = sum(str(features[attribute]) in values for features in passes) / max(1, len(passes))
        if share <= MAX_SHARE and share ** len(failures) < BY_CHANCE:
            named.add(attribute)
    return named


def _option_cell(
    column: Column,
    results: Sequence[Result],
    passed: int,
    blamed: Collection[str],
    numbers: Numbers,
) -> str:
    """`passed` counts the cases that belong here for a run before the one of their verdict."""
    counted, charged, aside = [Verdict.PASS] * passed, [], []
    for result in results:
        finding = column.finding_of.get(result.case.id)
        if finding is None:
            counted.append(for_a_user(result))
        elif finding.record.name in blamed:
            counted.append(result.verdict)
            charged.append(finding.record.name)
        else:
            aside.append(finding.record.name)
    if aside and not charged and Verdict.PASS not in counted:
        return f"*hidden* {_links(aside, numbers)}"
    return f"{score(counted)} {_links(charged, numbers)}".strip()


def _size_range(size: int | None) -> int | None:
    """The start of the range that holds a size."""
    return None if size is None else SIZE_RANGES[bisect.bisect(SIZE_RANGES, size) - 1]


def _value_label(value: Any, is_size: bool) -> str:
    if value is None:
        return "absent"
    if not is_size:
        return {"True": "yes", "False": "no"}.get(str(value), str(value))
    end = next((start - 1 for start in SIZE_RANGES if start > value), None)
    if end is None:
        return f"{value:,} or more"
    return f"{value:,}" if end == value else f"{value:,} to {end:,}"


def _rows_of(feature: str, is_size: bool, features: Features) -> Sequence[Any]:
    value = features.get(feature)
    if isinstance(value, list):
        return value if feature == "unusual" else ()
    return [_size_range(value) if is_size else value]


def _in_order(operator: OperatorRun) -> list[str]:
    """The options come before the features that every operator has."""
    names = [name for name in operator.source.feature_names if name != "tier"]
    return sorted(names, key=lambda name: name in ("opset", "dtype", "unusual", *SWEEP_FEATURES))


def _option_rows(operator: OperatorRun, numbers: Numbers) -> Iterator[list[str]]:
    """A case counts once in each row that one of its judged runs belongs to."""
    valid = [case for case in operator.plan.cases if not case.invalid]
    runs = [(case, case.features_at(run)) for case in valid for run in range(len(case.runs))]
    judged = [
        [(r, earlier_passes(r).values()) for r in column.results if not r.case.invalid]
        for column in operator.columns
    ]
    charges = {
        finding.record.name: _charged_features(operator, column, finding)
        for column in operator.columns
        for finding in column.findings
    }
    for feature in _in_order(operator):
        blamed = {name for name, features in charges.items() if feature in features}
        rows_of = partial(_rows_of, feature, feature in operator.source.size_features)
        is_edge: dict[Any, bool] = {}
        for case, features in runs:
            for row in rows_of(features):
                is_edge[row] = is_edge.get(row, True) and case.tier == Tier.EDGE
        values = sorted(is_edge, key=lambda v: (v is not None, isinstance(v, str), v or 0))
        is_idle = values == [None] or (feature in SWEEP_FEATURES and len(values) == 1)
        if is_idle or len(values) > MAX_ROWS_PER_FEATURE:
            continue
        cells = []
        for column, results in zip(operator.columns, judged, strict=True):
            group, passed = defaultdict[Any, list[Result]](list), Counter[Any]()
            for result, earlier in results:
                own, edge = rows_of(result.case.features), result.case.tier == Tier.EDGE
                for row in (row for row in own if is_edge.get(row) == edge):
                    group[row].append(result)
                before = {row for run in earlier for row in rows_of(run)}.difference(own)
                passed.update(row for row in before if is_edge.get(row) == edge)
            charged = dict.fromkeys(values, blamed)
            if feature == "unusual":
                records = [finding.record for finding in column.findings]
                charged = {v: {r.name for r in records if r.needs == v} for v in values}
            cells.append(
                [_option_cell(column, group[v], passed[v], charged[v], numbers) for v in values]
            )
        meaning = operator.source.glossary.get(feature)
        label = code(feature) + (f"<br><sub>{text(meaning)}</sub>" if meaning else "")
        for position, value in enumerate(values):
            shown = text(_value_label(value, feature in operator.source.size_features))
            shown += " <sub>edge</sub>" * (is_edge[value] and feature != "unusual")
            yield ["" if position else label, shown, *(found[position] for found in cells)]


def _tier_rows(operator: OperatorRun) -> Iterator[list[str]]:
    for tier in (tier for tier in Tier if any(case.tier == tier for case in operator.plan.cases)):
        label = "**all cases**" * (tier == Tier.ORDINARY)
        yield [label, tier.value, *(column.tiers[tier].score for column in operator.columns)]


def _causes(operator: OperatorRun, run: RunRecord) -> list[dict[str, Any]]:
    """With the titles that they have for this operator alone. Findings are numbered in order."""
    records = {f.record.name: f.record for column in operator.columns for f in column.findings}
    causes = causes_of([column.engine for column in operator.columns], records.values())
    numbers = itertools.count(1)
    return [
        {
            "mark": symbol([cause.verdict]),
            "title": cause.title,
            "tier": f"{HEADINGS[cause.tier]}.",
            "link": f"{page_of(run, cause.engine)}#{anchor(cause.id)}",
            "findings": [FindingText(records[name], next(numbers)) for name in cause.findings],
        }
        for cause in sorted(causes, key=lambda cause: harm(cause.tier, cause.verdict))
    ]


def _invalid_rows(operator: OperatorRun, numbers: Numbers) -> Iterator[list[str]]:
    for name in dict.fromkeys(case.invalid for case in operator.plan.cases if case.invalid):
        cells = []
        for column in operator.columns:
            results = [result for result in column.results if result.case.invalid == name]
            failed = [
                column.finding_of[r.case.id].record.name for r in results if r.verdict.is_failure
            ]
            cells.append(f"{score(r.verdict for r in results)} {_links(failed, numbers)}".strip())
        yield [code(name), *cells]


def _choices_taken(column: Column, dispute: str) -> str:
    opsets: dict[str, set[int]] = {}
    for result in column.results:
        if dispute in result.reading:
            opsets.setdefault(result.reading[dispute], set()).add(result.case.opset)
    parts = [
        code(name) + (f" at opset {', '.join(map(str, sorted(found)))}" if len(opsets) > 1 else "")
        for name, found in sorted(opsets.items())
    ]
    if mixed := sum(dispute in result.mixed for result in column.results):
        parts.append(f"❌ another in {mixed}")
    return "<br>".join(parts) or "not shown"


def _reason_rows(operator: OperatorRun) -> Iterator[list[object]]:
    for column in operator.columns:
        reasons = Counter(
            (r.verdict, r.declared, reason_of(r)) for r in column.results if r.verdict in IDLE
        )
        ranked = sorted(reasons.items(), key=lambda item: (-item[1], item[0]))
        for (verdict, declared, reason), number in ranked[:MAX_REASONS]:
            source = "our adapter" if declared or verdict == Verdict.NOT_RUN else "the engine"
            yield [text(column.engine.label), verdict.value, source, text(reason), number]
        if rest := sum(number for _, number in ranked[MAX_REASONS:]):
            yield [text(column.engine.label), "", "", "other reasons", rest]


def _coverage_rows(operator: OperatorRun) -> Iterator[list[str]]:
    rows, spec = operator.plan.coverage.rows, operator.source.spec
    if spec is None:
        return
    computed = [[r.case for r in c.results if r.verdict.is_computed] for c in operator.columns]
    for strength in range(1, operator.plan.coverage.strength + 1):
        total = reached(spec, rows(operator.plan.cases), strength)
        found = [reached(spec, rows(cases), strength) for cases in computed]
        shares = [f"{n:,} ({100 * n // max(1, total)}%)" for n in found]
        yield [_COMBINATIONS[strength - 1], f"{total:,}", *shares]
    every = [
        [case.features_at(n) for case in cases for n in range(len(case.runs))]
        for cases in (operator.plan.cases, *computed)
    ]
    for name, counted in operator.source.size_features.items():
        yield [
            f"most {text(counted)}",
            *(f"{max((f.get(name) or 0 for f in runs), default=0):,}" for runs in every),
        ]
    for words, counts in (
        _REACHED.items() if any(case.swept for case in operator.plan.cases) else ()
    ):
        yield [words, *(f"{sum(map(counts, runs)):,}" for runs in every)]


def operator_page(operator: OperatorRun, run: RunRecord) -> str:
    columns, cpu = operator.columns, run.cpus.get(operator.source.name, run.cpu)
    causes = _causes(operator, run)
    numbers = {shown.record.name: shown.number for cause in causes for shown in cause["findings"]}
    engines = [column.engine for column in columns]
    disputes = [
        DISPUTES[n] for n in sorted({n for case in operator.plan.cases for n in case.disputes})
    ]

    def optional(headers: list[str], rows: Sequence[Sequence[object]]) -> str | None:
        return table(headers, rows) if rows else None

    def by_engine(headers: list[str], rows: Iterable[Sequence[object]]) -> str | None:
        return side_by_side(headers, engines, found) if (found := list(rows)) else None

    workarounds = [
        [text(column.engine.label), text(workaround), number]
        for column in columns
        for workaround, number in sorted(
            Counter(w for r in column.results for w in r.workarounds).items()
        )
    ]
    readings_taken = [
        [code(d.name), *(_choices_taken(column, d.name) for column in columns)] for d in disputes
    ]
    verdicts = verdict_rows([[result.verdict for result in c.results] for c in columns])
    return render(
        "matrix/operator.md",
        op=operator.source.name,
        cases=len(operator.plan.cases),
        setting=f"depth {run.depth}, seed {run.seed} · {text(cpu)}",
        summary=by_engine([""], [["version", *(text(e.version) for e in engines)], *verdicts]),
        causes=causes,
        options=by_engine(
            ["feature", "value"], [*_tier_rows(operator), *_option_rows(operator, numbers)]
        ),
        invalid=by_engine(["constraint"], _invalid_rows(operator, numbers)),
        readings=by_engine(["dispute"], readings_taken),
        disputes=disputes,
        workarounds=optional(["engine", "workaround", "cases"], workarounds),
        gaps=optional(
            ["engine", "verdict", "says", "reason", "cases"], list(_reason_rows(operator))
        ),
        coverage=by_engine(["", "all cases"], _coverage_rows(operator)),
        plan=operator.plan.coverage,
    )
