"""The cases of a rewrite spec, and the integration model that holds them all."""

import hashlib
import itertools
import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opconform.generate.covering import Covering
from opconform.generate.guard import capped, check_size, guarded
from opconform.generate.space import Space
from opconform.model.case import Case, Depth, Node, Origin
from opconform.model.data import NO_RESULT
from opconform.model.subject import INTEGRATION, Subject
from opconform.spec.build import NotAtThisOpsetError
from opconform.spec.graph_build import build_subject
from opconform.spec.rewrites import Rewrite
from opconform.spec.spec import Row, Variant
from opconform_reference import UndefinedResultError

USUAL = 0
LEVELS = {Depth.SMOKE: 1, Depth.STANDARD: 2, Depth.DEEP: 3}
"""How many axes a depth combines. At the level `USUAL`, only the axis `op` varies."""


def _identified(subject: Subject, words: Sequence[str]) -> Subject:
    parts = subject.case.to_json()
    content = [parts[key] for key in ("opset", "nodes", "inputs", "outputs")], subject.symbolic
    digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]
    name = re.sub(r"[^A-Za-z0-9_.+=-]", "_", "-".join([subject.rewrite, *words, digest]))
    return replace(subject, case=replace(subject.case, id=name))


class Generator:
    def __init__(self, rewrite: Rewrite, seed: int = 0) -> None:
        self.rewrite = rewrite
        with guarded(rewrite.space.place):
            self.space = Space(rewrite.space)
        self.axes = rewrite.space.axes
        self.seed = f"{rewrite.name}/{seed}"
        self.built: dict[tuple[Row, str | None], Subject | None] = {}
        self.problem = "'require' excludes it"

    def unusual(self, row: Row) -> dict[int, int]:
        pairs = enumerate(zip(self.axes, row, strict=True))
        return {n: v for n, (axis, v) in pairs if v != axis.usual and self.space.applies(n, v)}

    def labels(self, values: Mapping[int, int]) -> dict[str, str]:
        return {self.axes[n].name: self.axes[n].values[v].label for n, v in values.items()}

    def _build(self, row: Row, pinned: Variant | None) -> Subject | None:
        words = [f"{axis}={label}" for axis, label in self.labels(self.unusual(row)).items()]
        try:
            scope = self.space.scope(row, pinned.names if pinned else {})
            with capped(self.rewrite.space.place):
                subject = build_subject(self.rewrite, scope)
        except (UndefinedResultError, NotAtThisOpsetError) as error:
            self.problem = str(error)
            return None
        except NO_RESULT as error:
            cause = f"the case with {', '.join(words) or 'the usual values'} is invalid: {error}."
            raise self.rewrite.space.place.error(f"{cause} Exclude it with 'require'.") from None
        name = pinned.name if pinned else None
        applying = {n: value for n, value in enumerate(row) if self.space.applies(n, value)}
        features = {**self.labels(applying), "pinned": name}
        case = replace(subject.case, features=features, pinned=name, origin=Origin(row))
        return _identified(replace(subject, case=case), ["pinned", name] if name else words)

    def at(self, row: Row | None, pinned: Variant | None = None) -> Subject | None:
        """None if the row is not allowed, or ONNX leaves its result undefined."""
        if row is None:
            return None
        key = row, pinned.name if pinned else None
        if key not in self.built:
            self.built[key] = self._build(row, pinned)
        return self.built[key]

    def near_mainstream(self, fixed: Mapping[int, int]) -> Subject | None:
        return self.at(self.space.complete(fixed))

    def _each_value(self, *, only_op: bool) -> Iterator[Subject]:
        for number, axis in enumerate(self.axes):
            for index, value in enumerate(axis.values if axis.name == "op" or not only_op else ()):
                if (subject := self.near_mainstream({number: index})) is None:
                    cause = f"no case can reach '{value.label}' on the axis '{axis.name}'"
                    raise axis.place.error(f"{cause}: {self.problem}.")
                yield subject

    def _usual(self) -> Iterator[Subject]:
        if (usual := self.near_mainstream({})) is None:
            raise self.rewrite.space.place.error(f"the usual case is no case: {self.problem}.")
        yield usual
        yield from self._each_value(only_op=True)
        for pinned in self.rewrite.space.variants:
            if (subject := self.at(self.space.complete(pinned.pick), pinned)) is None:
                raise pinned.place.error(f"'{pinned.name}' cannot be built: {self.problem}.")
            yield subject

    def _crossed(self) -> Iterator[Subject | None]:
        for cross in self.rewrite.space.crosses:
            for values in itertools.product(*cross.values()):
                yield self.near_mainstream(dict(zip(cross, values, strict=True)))

    def _covering(self, strength: int, rows: Sequence[Row]) -> list[Subject | None]:
        found: list[Subject | None] = []

        def accept(row: Row) -> bool:
            found.append(self.at(row))
            return found[-1] is not None

        if strength <= len(self.axes):
            covering = Covering(self.space, strength, random.Random(self.seed), rare=True)
            for row in rows:
                covering.mark(row)
            covering.fill(accept)
        return found

    def _in_usual_form(self, subject: Subject) -> Subject | None:
        assert subject.case.origin
        values = self.unusual(subject.case.origin.row)
        options = {axis: value for axis, value in values.items() if not self.axes[axis].form}
        return subject if subject.case.pinned else self.near_mainstream(options)

    def subjects(self, level: int, *, forms: bool = True) -> list[tuple[int, Subject]]:
        """Each with the least level that has it. Rows that give one graph count once.

        Without `forms`, the axes that only change how ONNX writes a graph stay as usual.
        """
        found: dict[str, tuple[int, Subject]] = {}
        for stage in range(level + 1):
            made: list[Subject | None]
            if stage <= 1:
                made = list(self._each_value(only_op=False) if stage else self._usual())
            else:
                check_size(self.rewrite.space, stage)
                rows = [s.case.origin.row for _, s in found.values() if s.case.origin]
                made = [*self._crossed(), *self._covering(stage, rows)]
            made = made if forms else list(map(self._in_usual_form, filter(None, made)))
            for subject in filter(None, made):
                found.setdefault(subject.case.id.rpartition("-")[2], (stage, subject))
        return list(found.values())


def _prefixed(case: Case, prefix: str) -> Case:
    def names(listed: Sequence[str]) -> tuple[str, ...]:
        return tuple(name and prefix + name for name in listed)

    return Case(
        case.opset,
        tuple(Node(n.op, names(n.inputs), names(n.outputs), n.attributes) for n in case.nodes),
        tuple(replace(tensor, name=prefix + tensor.name) for tensor in case.inputs),
        tuple(replace(output, name=prefix + output.name) for output in case.outputs),
    )


def integration(parts: Sequence[Subject]) -> Subject:
    """One model with these graphs side by side. They have one opset."""
    cases = [_prefixed(part.case, f"g{number}_") for number, part in enumerate(parts)]
    joined = Case(
        cases[0].opset,
        tuple(node for case in cases for node in case.nodes),
        tuple(tensor for case in cases for tensor in case.inputs),
        tuple(output for case in cases for output in case.outputs),
    )
    symbolic = {
        f"g{number}_{name}": axes
        for number, part in enumerate(parts)
        for name, axes in part.symbolic.items()
    }
    return _identified(Subject(INTEGRATION, joined, symbolic), [])
