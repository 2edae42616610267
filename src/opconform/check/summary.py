"""What `opconform check` prints."""

from collections import Counter
from pathlib import Path

from tabulate import tabulate

from opconform.check.records import CheckRecord
from opconform.scripts import wording
from opconform.scripts.render import comment, count, render

LISTED_OPERATORS = 3


def printable(page: str) -> str:
    """No name must act as a terminal's control sequence."""
    return "\n".join(map(comment, page.split("\n")))


def coverage(record: CheckRecord) -> str:
    """How much of the model was checked and what was not, on the engine that got furthest."""
    best = max(record.engines, key=lambda engine: engine.checked)
    words = f"{best.checked:,} of {count(record.nodes, 'node')} checked"
    if any(engine.checked < best.checked for engine in record.engines):
        words += f" on {best.engine}, and fewer on some engines"
    ops: Counter[str] = Counter()
    for group in best.unchecked:
        ops[group.op] += len(group.nodes)
    left = [f"{number:,} {op}" for op, number in ops.most_common(LISTED_OPERATORS)]
    if rest := sum(number for _, number in ops.most_common()[LISTED_OPERATORS:]):
        left.append(count(rest, "other node"))
    left += [f"{count(len(record.unreached), 'subgraph')} that no input reached"] * bool(
        record.unreached
    )
    left += [count(len(best.sizes_not_run), "size")] * bool(best.sizes_not_run)
    if not any(
        whole.verdict.is_failure or whole.verdict.is_computed
        for e in record.engines
        for whole in e.whole
    ):
        left.append("the outputs of the whole model")
    return f"{words}; not checked: {', '.join(left)}" if left else words


def _engine_table(record: CheckRecord) -> str:
    rows = (
        (comment(f"{e.engine} {e.version}"), e.answer, len(e.faults), f"{e.checked:,}")
        for e in record.engines
    )
    return tabulate(
        rows, ["engine", "runs the model", "faults", "nodes checked"], disable_numparse=True
    )


def summary(record: CheckRecord, out: Path) -> str:
    parts = {"coverage": coverage(record), "table": _engine_table(record)}
    return printable(
        render("check/check.txt", check=record, words=wording.VERDICTS, out=out, **parts)
    )
