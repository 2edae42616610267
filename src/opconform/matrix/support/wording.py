"""The answers of `support` as text and as JSON."""

import itertools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.matrix.answer import SupportAnswer
from opconform.matrix.support.answers import Support
from opconform.model.result import Verdict
from opconform.scripts.render import count, listing, render
from opconform.store.records import CauseRecord
from opconform.store.support_table import TableFinding

MAX_GAPS, MAX_DETOURS, MAX_NODES, MAX_OPERATORS = 2, 2, 3, 6
_WORDS = {
    SupportAnswer.WORKS: "works",
    SupportAnswer.WORKS_EXCEPT: "works, except as below",
    SupportAnswer.NOT_MEASURED: "not measured",
    SupportAnswer.UNSUPPORTED: "unsupported",
    SupportAnswer.FAILS: "fails",
}
_OF_A_MODEL = {
    SupportAnswer.WORKS: "works: no known fault strikes its nodes",
    SupportAnswer.WORKS_EXCEPT: "works, except perhaps for the nodes below",
    SupportAnswer.NOT_MEASURED: "not measured for the nodes below",
    SupportAnswer.UNSUPPORTED: "unsupported, for the nodes below",
    SupportAnswer.FAILS: "fails at the nodes below",
}


def _workaround(cause: CauseRecord, findings: Sequence[TableFinding]) -> str:
    """A form that was tried on the engine, or else what to keep out of a model."""
    first, *others = (finding.workarounds for finding in findings)
    if forms := [form for form in first if all(form in own for own in others)]:
        return f"use {', or '.join(forms)}"
    rules = list(dict.fromkeys(finding.when for finding in findings))
    if "true" in rules or cause.verdict == Verdict.UNSUPPORTED:
        return ""
    return f"avoid nodes where {', or where '.join(rules)}"


def _causes(support: Support) -> Iterator[dict[str, Any]]:
    for cause in support.causes:
        own = [finding for finding in support.findings if finding.cause == cause.id]
        yield {
            "id": cause.id,
            "title": own[0].title if len(own) == 1 and len(cause.operators) > 1 else cause.title,
            "kind": cause.kind,
            "tier": cause.tier.value,
            "workaround": _workaround(cause, own),
            "notes": cause.notes,
            "links": cause.links,
        }


def as_json(answers: Sequence[Support]) -> str:
    objects = [
        {
            "op": support.op,
            "engine": support.engine.label,
            "version": support.engine.version,
            "answer": support.answer.value,
            "causes": [cause.id for cause in support.causes],
            "details": list(_causes(support)),
            "tiers": list(support.tiers),
            "passed": support.standing.passed,
            "failed": support.standing.failed,
            "left_out": support.standing.left_out,
            "lacks": list(support.lacks),
            **({"nodes": support.nodes} if support.nodes else {}),
        }
        for support in answers
    ]
    return json.dumps(objects, indent=1) + "\n"


def _shown(support: Support) -> dict[str, Any]:
    standing, is_partial = support.standing, support.standing.lacks_options or not support.lacks
    taken = standing.passed + standing.failed
    cases = count(taken, f"{listing(support.tiers)} case")
    counts = [f"{standing.passed:,} of {cases} pass"] * bool(taken)
    counts += [f"{standing.left_out:,} left out"] * bool(standing.left_out)
    nodes = [name for name, answer in support.nodes.items() if answer != SupportAnswer.WORKS]
    return {
        "op": support.op,
        "engine": str(support.engine).strip(),
        "answer": _WORDS[support.answer],
        "counts": ", ".join(counts) or "no case was run",
        "causes": list(_causes(support)),
        "lacks": listing(support.lacks),
        "gaps": support.gaps[:MAX_GAPS] if is_partial else (),
        "detours": support.detours[:MAX_DETOURS],
        "nodes": f"{count(len(nodes), 'node')}: {listing(nodes, most=MAX_NODES)}",
    }


def of_operator(answers: Sequence[Support], where: str | None) -> str:
    heading = answers[0].op + (f" where {where}" if where else "")
    return render("matrix/support.txt", heading=heading, answers=list(map(_shown, answers)))


def of_model(answers: Sequence[Support], model: str, sizes: Sequence[str], command: str) -> str:
    engines = []
    for _, group in itertools.groupby(answers, lambda support: support.engine.label):
        own = sorted(group, key=lambda support: -list(SupportAnswer).index(support.answer))
        nodes = Counter(answer for support in own for answer in support.nodes.values())
        others = [support for support in own if support.answer != SupportAnswer.WORKS]
        clear = nodes[SupportAnswer.WORKS]
        engines.append(
            {
                "name": str(own[0].engine).strip(),
                "answer": _OF_A_MODEL[own[0].answer],
                "counts": f"{clear:,} of {count(nodes.total(), 'node')} are clear",
                "operators": list(map(_shown, others[:MAX_OPERATORS])),
                "more": listing([support.op for support in others[MAX_OPERATORS:]]),
            }
        )
    shown = {"model": model, "sizes": " and at ".join(sizes), "command": command}
    return render("matrix/support_model.txt", engines=engines, **shown)
