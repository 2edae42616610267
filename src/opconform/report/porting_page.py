"""A family's porting page: for the same few cases, the call of each engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.model.case import Case
from opconform.model.finding import prefix, slug
from opconform.model.result import Result, Verdict
from opconform.report import script, wording
from opconform.report.column import Column, OperatorRun, symbol
from opconform.report.render import render, table, text
from opconform.run.registry import REFERENCE


def _cases(operator: OperatorRun) -> Iterator[tuple[str, Case]]:
    titles = {variant.name: variant.porting for variant in operator.spec.variants}
    for case in operator.plan.cases:
        if case.pinned and (title := titles.get(case.pinned)):
            yield title, case


def families(operators: Sequence[OperatorRun]) -> dict[str, list[OperatorRun]]:
    """By the name of its page, each family that has cases for one."""
    found: dict[str, list[OperatorRun]] = {}
    for operator in operators:
        if any(_cases(operator)):
            found.setdefault(slug(operator.spec.family) or "ops", []).append(operator)
    return found


@dataclass
class _Page:
    """`files` gains a script for each call that works, and `loaders` each ONNX reader's call."""

    files: dict[str, str] = field(default_factory=dict)
    loaders: dict[str, str] = field(default_factory=dict)

    def _outcome(self, title: str, column: Column, result: Result) -> str:
        engine, case = column.engine, result.case
        if dossier := column.finding_of.get(case.id):
            record = dossier.record
            finding = f"[{wording.VERDICTS[result.verdict]}](../ops/{case.op}.md#{record.name})"
            return f"{symbol([result.verdict])} {finding}, [script](../{record.script})"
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
            result = next(r for r in column.results if r.case.id == case.id)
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


def porting_files(operators: Sequence[OperatorRun]) -> dict[str, str]:
    files = {}
    for family, members in families(operators).items():
        page = _Page()
        cases = [page.section(*shown, o.columns) for o in members for shown in _cases(o)]
        content = render("porting.md", family=family, cases=cases, loaders=page.loaders)
        files.update({f"porting/{family}.md": content, **page.files})
    return files
