"""Grouping failing graphs that cannot be shrunk, by what sets them apart from those that pass."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from opconform.explain.failure_groups import Symptom, symptom_of
from opconform.generate.graphs.parts import RANDOM
from opconform.model.result import Result, Verdict

Part = tuple[str, str]
"""Something that a graph has, with its kind: an operator, a pair, or its pattern."""


def _parts(result: Result) -> set[Part]:
    case, pattern = result.case, result.case.features["pattern"]
    found = {("operator", node.op) for node in case.nodes}
    found |= {("pair", pair) for pair in case.features["pairs"]}
    return found if pattern == RANDOM else {*found, ("pattern", pattern)}


def _simplicity(result: Result) -> tuple[object, ...]:
    case, is_slight = result.case, result.verdict == Verdict.IMPRECISE
    return is_slight, len(case.nodes), bool(case.features["mutation"]), case.size, case.id


def _by_parts(failures: Sequence[Result], passing: Mapping[Part, int]) -> Iterator[list[Result]]:
    """The most suspect part takes its graphs, and so on with the rest. The measure is Ochiai's,
    which favours a part that is in many failures and in few passes."""
    having: dict[Part, dict[str, Result]] = defaultdict(dict)
    for failure in failures:
        for part in _parts(failure):
            having[part][failure.case.id] = failure

    def suspicion(part: Part) -> tuple[float, Part]:
        failing = len(having[part])
        return failing**2 / (failing + passing[part]), part

    while suspect := max(filter(having.get, having), key=suspicion, default=None):
        group = sorted(having[suspect].values(), key=_simplicity)
        for failure in group:
            for part in _parts(failure):
                del having[part][failure.case.id]
        yield group


def groups(results: Sequence[Result]) -> Iterator[list[Result]]:
    """The failures of one engine. Each group has one symptom, and its simplest graph first."""
    passes = (result for result in results if result.verdict == Verdict.PASS)
    passing = Counter(part for result in passes for part in _parts(result))
    alike: dict[Symptom | None, list[Result]] = defaultdict(list)
    for failure in (result for result in results if result.verdict.is_failure):
        # One fault can give a wrong shape here and a wrong value there.
        symptom = symptom_of(failure)
        alike[None if symptom.is_silent else symptom].append(failure)
    for failures in alike.values():
        yield from _by_parts(failures, passing)
