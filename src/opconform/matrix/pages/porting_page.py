"""A family's porting page: for the same few cases, the call of each engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.engines.registry import REFERENCE
from opconform.matrix.answer import symbol
from opconform.matrix.column import Column, OperatorRun
from opconform.model.case import Case
from opconform.model.finding import prefix, slug
from opconform.model.result import Result, Verdict
from opconform.scripts import script, wording
from opconform.scripts.render import render, table, text


def _cases(operator: OperatorRun) -> Iterator[tuple[str, Case]]:
    spec = operator.source.spec
    titles = {variant.name: variant.porting for variant in spec.variants} if spec else {}
    for case in operator.plan.cases:
        if case.pinned and (title := titles.get(case.pinned)):
            yield title, case


@dataclass
class Porting:
    """One operator's `sections`, with a script in `files` for each call that works, and each ONNX
    reader's call in `loaders`."""

    sections: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    loaders: dict[str, str] = field(default_factory=dict)

    def _outcome(self, title: str, column: Column, result: Result) -> str:
        engine, case = column.engine, result.case
        if finding := column.finding_of.get(case.id):
            record = finding.record
            link = (
                f"[{wording.VERDICTS[result.verdict]}](../ops/{case.source_name}.md#{record.name})"
            )
            return f"{symbol([result.verdict])} {link}, [script](../{record.script})"
        if result.verdict != Verdict.PASS:
            return f"{symbol([result.verdict])} {text(result.judgement.detail)}"
        if not script.is_translated(engine):
            return "✅"
        path = f"scripts/{prefix(engine.label)}_{slug(f'{case.op} {case.pinned}')}.py"
        heading = f"{case.op} on {engine.label} {engine.version}: {title}"
        self.files[f"porting/{path}"] = script.example_script(case, engine, heading)
        return f"✅ [script]({path})"

    def section(self, title: str, case: Case, columns: Sequence[Column]) -> dict[str, Any]:
        rows, calls = [], dict[tuple[str, ...], list[str]]()
        for column in columns:
            engine = column.engine
            if (result := next((r for r in column.results if r.case.id == case.id), None)) is None:
                continue
            outcome = self._outcome(title, column, result)
            rows.append([text(engine.label), outcome, text("; ".join(result.workarounds))])
            if result.declared or result.verdict == Verdict.NOT_RUN:
                continue
            if script.is_translated(engine):
                calls.setdefault(tuple(script.lines(case, engine)), []).append(engine.label)
            elif (
                engine.reads_onnx and engine.name != REFERENCE and engine.label not in self.loaders
            ):
                self.loaders[engine.label] = script.call(case, engine)
        shown = wording.example(case, None, 0, "")
        shapes = (line.partition(" = ")[0] if len(line) > 70 else line for line in shown.inputs)
        return {
            "op": case.op,
            "title": title,
            "node": "\n".join(
                [shown.call, *shapes, f"result: {shown.expected[0].split(' = ')[0]}"]
            ),
            "table": table(["engine", "result", "workarounds"], rows),
            "calls": [{"engines": labels, "lines": lines} for lines, labels in calls.items()],
        }


def porting_of(operator: OperatorRun) -> Porting:
    porting = Porting()
    porting.sections += [porting.section(*shown, operator.columns) for shown in _cases(operator)]
    return porting


def porting_pages(operators: Sequence[tuple[str, Porting]]) -> dict[str, str]:
    """From the family and the sections of each operator, the pages by name."""
    families: dict[str, Porting] = {}
    for family, own in (pair for pair in operators if pair[1].sections):
        page = families.setdefault(slug(family) or "ops", Porting())
        page.sections += own.sections
        page.loaders |= {e: call for e, call in own.loaders.items() if e not in page.loaders}
    return {
        name: render("matrix/porting.md", family=name, cases=page.sections, loaders=page.loaders)
        for name, page in families.items()
    }
