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
from opconform.graph.joining import join, prefixed
from opconform.model.case import Case, Origin
from opconform.model.depth import Depth
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.user_operator import raise_if_users
from opconform.spec.build import NotAtThisOpsetError
from opconform.spec.graph_build import build_graph
from opconform.spec.rewrites import INTEGRATION, Rewrite
from opconform.spec.spec import Row, Variant
from opconform_reference import UndefinedResultError

USUAL = 0
LEVELS = {Depth.SMOKE: 1, Depth.STANDARD: 2, Depth.DEEP: 3}
"""How many axes a depth combines. At the level `USUAL`, only the axis `op` varies."""


def _identified(case: Case, words: Sequence[str]) -> Case:
    fixed = tuple(replace(tensor, symbolic=()) for tensor in case.inputs)
    parts = replace(case, inputs=fixed).to_json()
    symbolic = {t.name: [axis for axis, _ in t.symbolic] for t in case.inputs if t.symbolic}
    content = [parts[key] for key in ("opset", "nodes", "inputs", "outputs")], symbolic
    digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]
    name = re.sub(r"[^A-Za-z0-9_.+=-]", "_", "-".join([case.source, *words, digest]))
    return replace(case, id=name)


class RewriteCases:
    def __init__(self, rewrite: Rewrite, seed: int = 0) -> None:
        self.rewrite = rewrite
        with guarded(rewrite.space.place):
            self.space = Space(rewrite.space)
        self.axes = rewrite.space.axes
        self.seed = f"{rewrite.name}/{seed}"
        self.built: dict[tuple[Row, str | None], Case | None] = {}
        self.problem = "'require' excludes it"

    def unusual(self, row: Row) -> dict[int, int]:
        pairs = enumerate(zip(self.axes, row, strict=True))
        return {n: v for n, (axis, v) in pairs if v != axis.usual and self.space.applies(n, v)}

    def labels(self, values: Mapping[int, int]) -> dict[str, str]:
        return {self.axes[n].name: self.axes[n].values[v].label for n, v in values.items()}

    def _build(self, row: Row, pinned: Variant | None) -> Case | None:
        words = [f"{axis}={label}" for axis, label in self.labels(self.unusual(row)).items()]
        try:
            scope = self.space.scope(row, pinned.names if pinned else {})
            with capped(self.rewrite.space.place):
                graph = build_graph(self.rewrite, scope)
        except (UndefinedResultError, NotAtThisOpsetError) as error:
            self.problem = str(error)
            return None
        except NO_RESULT as error:
            raise_if_users(error)
            cause = f"the case with {', '.join(words) or 'the usual values'} is invalid: {error}."
            raise self.rewrite.space.place.error(f"{cause} Exclude it with 'require'.") from None
        name = pinned.name if pinned else None
        applying = {n: value for n, value in enumerate(row) if self.space.applies(n, value)}
        features = {**self.labels(applying), "pinned": name}
        case = Case.of(
            graph, features=features, pinned=name, origin=Origin(row), source=self.rewrite.name
        )
        return _identified(case, ["pinned", name] if name else words)

    def at(self, row: Row | None, pinned: Variant | None = None) -> Case | None:
        """None if the row is not allowed, or ONNX leaves its result undefined."""
        if row is None:
            return None
        key = row, pinned.name if pinned else None
        if key not in self.built:
            self.built[key] = self._build(row, pinned)
        return self.built[key]

    def near_mainstream(self, fixed: Mapping[int, int]) -> Case | None:
        return self.at(self.space.complete(fixed))

    def _each_value(self, *, only_op: bool) -> Iterator[Case]:
        for number, axis in enumerate(self.axes):
            for index, value in enumerate(axis.values if axis.name == "op" or not only_op else ()):
                if (case := self.near_mainstream({number: index})) is None:
                    cause = f"no case can reach '{value.label}' on the axis '{axis.name}'"
                    raise axis.place.error(f"{cause}: {self.problem}.")
                yield case

    def _usual(self) -> Iterator[Case]:
        if (usual := self.near_mainstream({})) is None:
            raise self.rewrite.space.place.error(f"the usual case is no case: {self.problem}.")
        yield usual
        yield from self._each_value(only_op=True)
        for pinned in self.rewrite.space.variants:
            if (case := self.at(self.space.complete(pinned.pick), pinned)) is None:
                raise pinned.place.error(f"'{pinned.name}' cannot be built: {self.problem}.")
            yield case

    def _crossed(self) -> Iterator[Case | None]:
        for cross in self.rewrite.space.crosses:
            for values in itertools.product(*cross.values()):
                yield self.near_mainstream(dict(zip(cross, values, strict=True)))

    def _covering(self, strength: int, rows: Sequence[Row]) -> list[Case | None]:
        found: list[Case | None] = []

        def accept(row: Row) -> bool:
            found.append(self.at(row))
            return found[-1] is not None

        if strength <= len(self.axes):
            covering = Covering(self.space, strength, random.Random(self.seed), rare=True)
            for row in rows:
                covering.mark(row)
            covering.fill(accept)
        return found

    def _in_usual_form(self, case: Case) -> Case | None:
        assert case.origin
        values = self.unusual(case.origin.row)
        options = {axis: value for axis, value in values.items() if not self.axes[axis].form}
        return case if case.pinned else self.near_mainstream(options)

    def by_level(self, level: int, *, forms: bool = True) -> list[tuple[int, Case]]:
        """Each with the least level that has it. Rows that give one graph count once.

        Without `forms`, the axes that only change how ONNX writes a graph stay as usual.
        """
        found: dict[str, tuple[int, Case]] = {}
        for stage in range(level + 1):
            made: list[Case | None]
            if stage <= 1:
                made = list(self._each_value(only_op=False) if stage else self._usual())
            else:
                check_size(self.rewrite.space, stage)
                rows = [s.origin.row for _, s in found.values() if s.origin]
                made = [*self._crossed(), *self._covering(stage, rows)]
            made = made if forms else list(map(self._in_usual_form, filter(None, made)))
            for case in filter(None, made):
                found.setdefault(case.id.rpartition("-")[2], (stage, case))
        return list(found.values())


def integration(parts: Sequence[Case]) -> Case:
    """One model with these graphs side by side. They have one opset."""
    joined = join([prefixed(part, f"g{number}_") for number, part in enumerate(parts)])
    return _identified(Case.of(joined, source=INTEGRATION), [])
