"""What the matrix says of an operator, or of a model's nodes, on each engine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from opconform.engines import engine_name
from opconform.matrix.answer import IDLE, Standing, SupportAnswer
from opconform.matrix.support.selection import at_measured_opset, rows_like, rows_where
from opconform.matrix.support.tables import Table
from opconform.model.case import Features
from opconform.model.described_node import DescribedNode
from opconform.model.result import Engine
from opconform.model.tier import Tier
from opconform.spec import expression
from opconform.spec.expression import Expression
from opconform.spec.yaml_file import option_place
from opconform.store.records import CauseRecord
from opconform.store.support_table import OperatorTable, TableFinding, TableOutcome


@dataclass(frozen=True)
class Support:
    """`findings` are those that strike, and `gaps` the reasons for which cases were left out.

    `lacks` has the types and opsets of which the engine computes nothing, and `detours` what its
    adapter does around its call. For a model, `nodes` has the answer for each node by its name.
    """

    op: str
    engine: Engine
    answer: SupportAnswer = SupportAnswer.NOT_MEASURED
    standing: Standing = field(default_factory=Standing)
    tiers: Sequence[str] = ()
    causes: Sequence[CauseRecord] = ()
    findings: Sequence[TableFinding] = ()
    gaps: Sequence[tuple[str, int]] = ()
    lacks: Sequence[str] = ()
    detours: Sequence[str] = ()
    nodes: Mapping[str, SupportAnswer] = field(default_factory=dict)


def chosen_engines(table: Table, labels: Sequence[str]) -> list[Engine]:
    """A name stands for its columns with settings too, if it has none without."""
    every, found = table.head.engines, list[Engine]()
    for label in labels:
        same = [e for e in every if e.label.lower() == label.strip().lower()]
        if not same:
            read = engine_name.read(label)
            plain = engine_name.plain_label(read.name, read.settings)
            engines = [e for e in every if read.version in (None, e.version)]
            same = [e for e in engines if engine_name.plain_label(e.name, e.settings) == plain]
            same = same or [e for e in engines if e.name == plain]
            same = same or [Engine(label, read.name, "", {}, True)]
        found += same
    return list({engine.label: engine for engine in found or every}.values())


def _lacking(judged: Sequence[tuple[TableOutcome, Features]]) -> Iterator[str]:
    for name, words in (("dtype", "{}"), ("opset", "opset {}")):
        taken = {row[name] for outcome, row in judged if outcome.verdict not in IDLE}
        if taken:
            yield from map(words.format, sorted({row[name] for _, row in judged} - taken))


class _MeasuredOperator:
    def __init__(self, table: Table, operator: OperatorTable) -> None:
        self.causes, self.operator, self.rows = (
            table.head.causes,
            operator,
            list(operator.each_row()),
        )
        self.outcomes = cache(lambda label: operator.columns[label].outcomes.rows(operator.rows))

    def _with_findings(self, support: Support, findings: Iterable[TableFinding]) -> Support:
        striking = list({finding.name: finding for finding in findings}.values())
        named = {finding.cause for finding in striking}
        causes = [c for c in self.causes if c.id in named and c.engine == support.engine.label]
        return replace(support, findings=striking, causes=causes)

    def on_rows(self, engine: Engine, numbers: Sequence[int]) -> Support:
        outcomes, column = self.outcomes(engine.label), self.operator.columns[engine.label]
        judged = [(outcome, self.rows[n]) for n in numbers if (outcome := outcomes[n])]
        standing = Standing.of((outcome.verdict, row) for outcome, row in judged)
        support = Support(
            self.operator.op,
            engine,
            standing.answer,
            standing,
            [tier.value for tier in Tier if any(row["tier"] == tier for _, row in judged)],
            gaps=Counter(outcome.detail for outcome, _ in judged if outcome.detail).most_common(),
            lacks=list(_lacking(judged)),
            detours=[
                w for w, _ in Counter(w for o, _ in judged for w in o.workarounds).most_common()
            ],
        )
        found = (outcome.finding for outcome, _ in judged if outcome.finding is not None)
        return self._with_findings(support, (column.findings[number] for number in found))

    def on_node(self, engine: Engine, features: Features) -> Support:
        """Rules tell which faults strike it, and the cases most like it whether it is supported."""
        if not features:
            whole = self.on_rows(engine, rows_where(self.rows, None))
            return (
                replace(whole, answer=SupportAnswer.WORKS_EXCEPT)
                if whole.standing.failed
                else whole
            )
        node, findings = (
            at_measured_opset(self.operator, features),
            self.operator.columns[engine.label].findings,
        )
        tiers = (Tier.ORDINARY, Tier.EDGE) if node.get("unusual") else (Tier.ORDINARY,)
        striking = [
            finding
            for finding in findings
            if finding.tier in tiers
            and expression.parse(finding.when, option_place(finding.name)).holds(node)
        ]
        telling = {
            number: self.rows[number]
            for number, outcome in enumerate(self.outcomes(engine.label))
            if outcome and (outcome.finding is None or findings[outcome.finding] in striking)
        }
        support = self.on_rows(engine, rows_like(self.operator, telling, node))
        standing = support.standing
        if not (standing.passed or standing.failed):
            return support
        is_mostly_left_out = standing.left_out > standing.passed + standing.failed
        answer = (
            SupportAnswer.WORKS_EXCEPT if striking or is_mostly_left_out else SupportAnswer.WORKS
        )
        answer = SupportAnswer.FAILS if any(finding.sure for finding in striking) else answer
        gaps = support.gaps if is_mostly_left_out else ()
        return self._with_findings(replace(support, answer=answer, gaps=gaps, lacks=()), striking)


class Questions:
    def __init__(self, table: Table, labels: Sequence[str]) -> None:
        self.engines = chosen_engines(table, labels)
        self._measured = {op: _MeasuredOperator(table, own) for op, own in table.operators.items()}

    def _operator(self, op: str, engine: Engine) -> _MeasuredOperator | None:
        found = self._measured.get(op.lower())
        return found if found and engine.label in found.operator.columns else None

    def of_operator(self, op: str, where: Expression | None) -> Iterator[Support]:
        selected = cache(lambda operator: rows_where(operator.rows, where))
        for engine in self.engines:
            operator = self._operator(op, engine)
            yield operator.on_rows(engine, selected(operator)) if operator else Support(op, engine)

    def of_nodes(self, nodes: Sequence[DescribedNode]) -> Iterator[Support]:
        """For each engine and operator, that of its worst node, with the causes of all."""
        by_op: dict[str, list[DescribedNode]] = {}
        for node in nodes:
            by_op.setdefault(node.op, []).append(node)
        for engine in self.engines:
            for op, own in by_op.items():
                operator = self._operator(op, engine)
                distinct = {repr(node.features): node.features for node in own}
                each = {
                    key: operator.on_node(engine, features) if operator else Support(op, engine)
                    for key, features in distinct.items()
                }
                yield replace(
                    max(
                        each.values(), key=lambda support: list(SupportAnswer).index(support.answer)
                    ),
                    causes=list({c.id: c for one in each.values() for c in one.causes}.values()),
                    findings=list(
                        {f.name: f for one in each.values() for f in one.findings}.values()
                    ),
                    nodes={node.name: each[repr(node.features)].answer for node in own},
                )
