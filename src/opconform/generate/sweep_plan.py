"""The cases of a spec's sweeps: real sizes, real layers, telling values and second runs."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from opconform.generate import case_parts, ladder, sweep_runs
from opconform.generate.sampler import Sampler
from opconform.generate.sweep_points import Point, Points
from opconform.model import patterns
from opconform.model.case import Case, Origin
from opconform.model.depth import Depth
from opconform.spec import build, meter
from opconform.spec.draft_case import DraftCase
from opconform.spec.limits import MAX_CASES
from opconform.spec.spec import NamedLayer, Sweep
from opconform.spec.sweep_build import NoSuchCaseError, can_share, sweep_case
from opconform.spec.yaml_file import Place
from opconform_reference import InvalidNodeError, UndefinedResultError

DRAWS, CANDIDATES = 24, 6
"""Of the draws for one case, so many at a time compete."""
EVALUATIONS = 4
"""How often a case is drawn that turns out to be known, or to have no defined result."""
DEEP_CASES, DEEP_LIMIT = 4, 8
VECTOR = 67
"""With up to 32 more, a length with several whole vectors and a tail."""
CASES_PER_TYPED = 8
"""For so many cases in the first type, each other type gets one, and at least two."""


class SweepPlanner:
    """`gaps` says what it was asked for and could not reach."""

    def __init__(self, sampler: Sampler, sweep: Sweep, cases: dict[str, Case]) -> None:
        self.sampler, self.sweep, self.cases = sampler, sweep, cases
        self.points, self.limit = Points(sampler, sweep), sweep.counts.limit
        self.gaps: list[str] = []
        self.problem = "'require' excludes it"

    def _add(self, origin: Origin, layer: NamedLayer | None = None) -> bool | None:
        """None if there is no such case, and False if it has no defined result."""
        spec = self.sampler.spec
        try:
            draft = replace(sweep_case(spec, self.sweep, origin), origin=origin)
            draft = replace(draft, pinned=layer.name, repeats=layer.repeats) if layer else draft
            meter.allow_for_a_case()
            case = DraftCase(spec, draft).case()
        except (UndefinedResultError, build.NotAtThisOpsetError) as error:
            self.problem = str(error)
            return None if isinstance(error, NoSuchCaseError | build.NotAtThisOpsetError) else False
        except InvalidNodeError as error:
            named = zip(spec.axes, origin.row, strict=True)
            labels = [f"{a.name}={a.values[v].label}" for a, v in named if v < len(a.values)]
            labels += [f"{name}={value}" for name, value in origin.names.items()]
            cause = f"the sweep gives a case that breaks {error}: {', '.join(labels)}."
            raise self.sweep.place.error(f"{cause} Exclude it with 'require'.") from None
        self.cases.setdefault(case.id, case_parts.shared(case))
        if len(self.cases) > MAX_CASES:
            raise spec.place.error(f"the spec gives more than {MAX_CASES} cases.")
        return True

    def _one(
        self,
        kind: str,
        draw: Callable[[], Point | None],
        origin_of: Callable[[Point], Origin | None] | None = None,
        candidates: int = CANDIDATES,
    ) -> Point | None:
        """Add the best of some draws that gives a case, and if it can be, a new one."""
        wasted, known, before = 0, None, len(self.cases)
        for _ in range(DRAWS // candidates):
            for point in self.points.ranked(kind, draw, candidates):
                origin = (origin_of or self.points.origin)(point)
                if added := origin and self._add(origin):
                    self.points.note(kind, known := point)
                wasted += added is not None
                if len(self.cases) > before or wasted == EVALUATIONS:
                    return known
        return known

    def ladders(self) -> None:
        """Each size alone, in the first type."""
        points = self.points

        def draw(name: str, value: int) -> Point | None:
            point = points.draw({name: value}, points.mainstream())
            return points.within(point, self.limit, name)

        for name, size in self.sweep.sizes.items():
            added = {
                n: self._one("sizes", partial(draw, name, n), None, 1) for n in ladder.rungs(size)
            }
            if missed := [str(value) for value, point in added.items() if not point]:
                self.gaps.append(f"{name} of {', '.join(missed)}")

    def added_size(self, name: str, value: int) -> bool:
        """Alone, as in the ladder. The limit gives way, and so do the usual options where the spec
        leaves them out."""
        points = self.points
        for turn in range(4 * DRAWS):
            point = points.draw({name: value}, points.mainstream() if turn < EVALUATIONS else {})
            if point := points.within(point, self.limit, name) or point:
                origin = points.origin(point)
                if not self.sampler.meets_only(origin):
                    self.problem = "'only' excludes it"
                elif self._add(origin):
                    return True
        return False

    def combined(self, count: int, limit: float) -> None:
        """Several large sizes together: in the first type, in each other one, and then with each
        value of an axis or a choice that none of these cases has."""
        points, axes, first = self.points, self.sampler.spec.axes, self.points.first_types()
        marks: set[tuple[str, int]] = set()

        def add(fixed: Mapping[int, int], chosen: Mapping[int, int] = {}) -> bool:
            def draw() -> Point | None:
                sizes = points.any_sizes()
                point = points.draw(sizes, {**first, **fixed}, chosen)
                return points.within(point or points.draw(sizes, fixed, chosen), limit)

            if point := self._one("sizes", draw):
                marks.update(points.marks(point))
            return bool(point)

        for _ in range(count):
            add({})
        for axis in first if count else ():
            for value in self.sweep.cross[axis][1:] * max(2, count // CASES_PER_TYPED):
                add({axis: value})
        wanted = [
            (axes[a], v, partial(add, {a: v})) for a, vs in self.sweep.cross.items() for v in vs
        ]
        for number, choice in enumerate(self.sweep.choices):
            wanted += [
                (choice, v, partial(add, {}, {number: v})) for v in range(len(choice.values))
            ]
        for one, value, added in wanted if count else ():
            if not ((one.name, value) in marks or added()):
                label = one.values[value].label
                self.gaps.append(f"{one.name} {label} in the sweep {self.sweep.name}")

    def layer(self, layer: NamedLayer) -> None:
        row = self.sampler.space.complete({**self.sweep.pick, **layer.pick})
        origin = Origin(
            row or (), {**self.sweep.names, **layer.names}, self.sweep.name, layer.patterns
        )
        if row is None or not self._add(origin, layer):
            raise layer.place.error(f"the layer '{layer.name}' cannot be built: {self.problem}.")

    def _value_point(self, turn: int, types: Mapping[int, int]) -> Point | None:
        """In turn with a vector's body and tail on the first size, small, and of any size."""
        sizes = self.points.any_sizes() if turn % 3 == 2 else {}
        for name, size in itertools.islice(self.sweep.sizes.items(), int(turn % 3 == 0)):
            sizes[name] = ladder.fitted(size, VECTOR + 4 * self.sampler.below(8))
        kept = next(iter(sizes), "") if turn % 3 == 0 else ""
        return self.points.within(self.points.draw(sizes, types), self.limit / 4, kept)

    def _types_for(self, laid: Mapping[str, str]) -> Iterator[dict[int, int]]:
        """The crossed types that the patterns fit. An input may have a type of its own."""
        for axis in self.points.first_types():
            values = self.sampler.spec.axes[axis].values
            own = [
                patterns.parsed(t)[0] for name, t in laid.items() if not self._has_own_type(name)
            ]
            fitting = (
                v for v in self.sweep.cross[axis] if all(p.fits(values[v].label) for p in own)
            )
            yield from ({axis: value} for value in itertools.islice(fitting, None if own else 1))
            return
        yield {}

    def _has_own_type(self, name: str) -> bool:
        spec = self.sampler.spec
        slots = [slot for slot in (spec.inputs.get(name), self.sweep.inputs.get(name)) if slot]
        is_typed = any("dtype" not in s.fields["dtype"].names for s in slots if "dtype" in s.fields)
        return is_typed or (
            name in spec.signature.inputs and len(spec.signature.inputs[name].dtypes) == 1
        )

    def values(self, count: int) -> None:
        """Each pattern in its first type. In the others, one of those that differ in place."""
        done: set[object] = set()
        shuffled = sorted(self.sweep.values, key=lambda _: self.sampler.rng.random())
        for laid in shuffled:
            parts = {name: patterns.parsed(text) for name, text in laid.items()}
            kind = str([(name, p.feature, numbers) for name, (p, numbers, _) in parts.items()])
            origin_of, reached = partial(self.points.origin, patterns=laid), []
            for number, types in enumerate(self._types_for(laid)):
                if number and (kind, str(types)) in done:
                    continue
                done.add((kind, str(types)))
                for turn in range(1 if number else count):
                    reached.append(
                        self._one(kind, partial(self._value_point, turn, types), origin_of)
                    )
            if reached and not any(reached):
                self.gaps += [f"the pattern {text} in {name}" for name, text in laid.items()]

    def _small_point(self) -> Point | None:
        return self.points.draw({}, self.points.first_types())

    def _most_fed(self, draw: Callable[[], Point | None]) -> Point | None:
        """Of a few draws, the one with the fewest constants."""

        def constants(point: Point) -> int:
            draft = self.sampler.draft(self.points.origin(point))
            return sum(2 * t.constant - 1 for t in draft.inputs) if draft else MAX_CASES

        return min(filter(None, (draw() for _ in range(CANDIDATES))), key=constants, default=None)

    def reruns(self, count: int) -> None:
        """In turn small, and large enough for packed kernels. The first two are mostly fed."""

        def draw(turn: int) -> Point | None:
            ranges = self.sweep.sizes.items()
            sizes = {name: ladder.fitted(size, max(size.usual, 17 + turn)) for name, size in ranges}
            point = self.points.draw(sizes if turn % 2 else {}, self.points.first_types())
            return self.points.within(point, self.limit / 16)

        origin_of = partial(sweep_runs.with_new_values, self.points)
        for turn in range(count):
            if turn < 2:
                self._one("reruns", partial(self._most_fed, partial(draw, turn)), origin_of, 2)
            else:
                self._one("reruns", partial(draw, turn), origin_of)

    def open_sizes(self, count: int) -> None:
        """In turn all sizes that can be open, and each alone. The first case is mostly fed."""
        names = [None, *self.sweep.sizes] if len(self.sweep.sizes) > 1 else [None]
        for turn in range(count if self.sweep.sizes else 0):
            draw = self._small_point if turn else partial(self._most_fed, self._small_point)
            for only in dict.fromkeys([names[turn % len(names)], None]):
                opened = partial(sweep_runs.with_open_sizes, self.points, only=only)
                if self._one("open", draw, opened, CANDIDATES if turn else 2):
                    break

    def plain_runs(self) -> None:
        """The node as models most often have it runs again, and with open sizes."""
        points, counts = self.points, self.sweep.counts
        if counts.rerun_cases:
            self._once(points.plain(), partial(sweep_runs.with_new_values, points))
        if counts.open_cases > 1:
            self._once(points.plain(), partial(sweep_runs.with_open_sizes, points, only=None))

    def _once(self, point: Point | None, origin_of: Callable[[Point], Origin | None]) -> None:
        if origin := point and origin_of(point):
            self._add(origin)

    def shared_inputs(self, turns: Sequence[tuple[tuple[int, ...], bool]]) -> None:
        """Each turn has the sides to draw from, and whether the tensor holds a NaN."""
        points = self.points

        def square(sides: tuple[int, ...]) -> Point | None:
            side = sides[self.sampler.below(len(sides))]
            sizes = {name: ladder.fitted(size, side) for name, size in self.sweep.sizes.items()}
            return points.within(points.draw(sizes, points.first_types()), self.limit)

        def sharing(has_nan: bool, point: Point) -> Origin | None:
            draft = self.sampler.draft(points.origin(point))
            every = itertools.combinations(draft.inputs if draft else (), 2)
            if not (pairs := [pair for pair in every if can_share(*pair)]):
                return None
            pair = pairs[self.sampler.below(len(pairs))]
            laid = {pair[1].name: "nan_last"} if has_nan else {}
            return points.origin(point, laid, (pair[0].name, pair[1].name))

        inputs = self.sampler.spec.signature.inputs
        if len(inputs) == 1 and not any(parameter.variadic for parameter in inputs.values()):
            return
        for sides, has_nan in turns:
            if (
                not self._one("shared", partial(square, sides), partial(sharing, has_nan))
                and 3 in sides
            ):
                return

    def plan(self, depth: Depth) -> None:
        counts, before = self.sweep.counts, len(self.cases)
        if counts.ladder:
            self.ladders()
        self.combined(counts.cases, self.limit)
        self.values(counts.value_cases)
        self.reruns(counts.rerun_cases)
        self.open_sizes(counts.open_cases)
        if counts.rerun_cases:
            self.shared_inputs([((3, 4), False), ((19, 19, 35), False)])
        # Beside a NaN, x - x is not 0, and x is not equal to x.
        if any(text.startswith("nan") for laid in self.sweep.values for text in laid.values()):
            self.shared_inputs([((3, 19), True)])
        for layer in self.sweep.layers:
            if depth.includes(layer.depth):
                self.layer(layer)
        self.plain_runs()
        if len(self.cases) == before and not self.sweep.layers:
            raise self.sweep.place.error(
                f"the sweep '{self.sweep.name}' gives no case: {self.problem}."
            )
        if depth == Depth.DEEP:
            self.combined(DEEP_CASES * counts.cases, DEEP_LIMIT * self.limit)
            self.values(3)
            self.open_sizes(DEEP_CASES * counts.open_cases)


def _run_gaps(cases: list[Case]) -> Iterator[str]:
    several = [case for case in cases if len(case.runs) > 1]
    if not any(tensor.symbolic for case in several for tensor in case.inputs):
        yield "open dimensions"
    changing = {t.name for c in several for t in c.inputs if t.data and not t.constant}
    changing |= {name for case in several for run in case.runs for name in run.values}
    # The positions at which a case takes tensors out of a sequence are not the operator's.
    own = (t for c in several for t in c.inputs if t.data or t.name in c.node.reads())
    for name in dict.fromkeys(tensor.name for tensor in own):
        if name not in changing:
            yield f"new values of {name} in a later run"
    if not several:
        yield "a second run"


def swept_cases(sampler: Sampler, depth: Depth, seed: int) -> tuple[list[Case], list[str]]:
    """The cases, and what they do not reach. Each sweep draws from a sequence of its own."""
    cases: dict[str, Case] = {}
    gaps: list[str] = []
    spec = sampler.spec
    for sweep in spec.sweeps:
        if depth.includes(sweep.depth):
            sampler.rng.seed(f"{spec.op}/{seed}/{sweep.name}")
            planner = SweepPlanner(sampler, sweep, cases)
            planner.plan(depth)
            gaps += planner.gaps
    found = list(cases.values())
    return found, list(dict.fromkeys([*gaps, *_run_gaps(found)]))


def added_size_cases(sampler: Sampler, depth: Depth, seed: int) -> list[Case]:
    """For the sizes that an extension adds, one case in each sweep that can have it."""
    cases: dict[str, Case] = {}
    problems: dict[tuple[str, int, Place], list[str]] = {}
    for sweep in (sweep for sweep in sampler.spec.sweeps if depth.includes(sweep.depth)):
        for (name, value), place in sweep.added_sizes.items():
            sampler.rng.seed(f"{sampler.spec.op}/{seed}/{sweep.name}/{name}/{value}")
            planner = SweepPlanner(sampler, sweep, cases)
            problem = "" if planner.added_size(name, value) else planner.problem
            problems.setdefault((name, value, place), []).append(problem)
    for (name, value, place), each in problems.items():
        if all(each):
            raise place.error(f"no sweep has a case with {name} of {value}: {each[0]}.")
    return list(cases.values())
