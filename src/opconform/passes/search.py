"""Which passes to try on a case, so that the work grows with those that fire."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from opconform.explain.reduce import reduce
from opconform.model.result import Verdict
from opconform.passes.optimizer_workers import Listing
from opconform.passes.trial import Passes, Trial
from opconform.passes.trials import Trials


def _halving(group: Passes, changes: Callable[[Passes], bool]) -> Iterator[str]:
    """If a group leaves a model as it is, so does each of its passes."""
    if group and changes(group):
        if len(group) == 1:
            yield group[0]
        else:
            yield from _halving(group[: len(group) // 2], changes)
            yield from _halving(group[len(group) // 2 :], changes)


def _fewer(passes: Passes) -> Iterator[Passes]:
    """Without a half, then without a quarter, and so on down to a single pass."""
    size = len(passes) // 2
    while size:
        yield from (passes[:n] + passes[n + size :] for n in range(0, len(passes), size))
        size //= 2


def smallest_failing(passes: Passes, fails: Callable[[Passes], bool]) -> Passes:
    """A part of `passes` that fails, and no longer does without any one of its members."""
    return reduce(passes, [_fewer], lambda some: some if fails(some) else None)


class PassSearch:
    """One optimizer on similar cases. A pass that has fired is tried alone from then on, and
    the others as one group, which is halved only if it changes the model."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.likely: set[str] = set()
        self.fired_second: set[str] = set()

    @cached_property
    def specific(self) -> "PassSearch":
        return PassSearch(self.listing.without_general())

    def _firing(self, trials: Trials, after: Passes, candidates: Sequence[str]) -> list[str]:
        def changes(group: Passes) -> bool:
            return trials.digest(after + group) != trials.digest(after)

        alone = self.likely if trials.workers.name.entry.grouped else set(candidates)
        found = {name for name in candidates if name in alone and changes((name,))}
        found.update(_halving(tuple(name for name in candidates if name not in alone), changes))
        self.likely |= found
        return [name for name in candidates if name in found]

    def singles(self, trials: Trials) -> list[Trial]:
        """The passes that fire, or give no result."""
        return [trials.trial((name,)) for name in self._firing(trials, (), self.listing.passes)]

    def pairs(self, trials: Trials, singles: Sequence[Trial]) -> list[Trial]:
        """Each pass that holds alone, then each that changes its result."""
        stopped = {t.passes[0] for t in singles if t.reason or not t.fired}
        stopped |= set(self.listing.general)
        found: dict[Passes, None] = {}
        for first in (t.passes[0] for t in singles if t.passes[0] not in stopped):
            others = [name for name in self.listing.passes if name not in (first, *stopped)]
            for second in self._firing(trials, (first,), others):
                if trials.workers.name.entry.ordered or (second, first) not in found:
                    found[first, second] = None
        return list(map(trials.trial, found))

    def hangs(self, trials: Trials, known: Sequence[Trial]) -> list[Trial]:
        """The causes of those timeouts that the `known` ones do not explain.

        A group may hang though neither of its halves does, and so may a preset that is blamed on
        a pass with another fault.
        """

        def times_out(passes: Passes) -> bool:
            return not trials.digest(passes) and trials.trial(passes).verdict == Verdict.TIMEOUT

        causes = [t.passes for t in known if t.is_cause and t.verdict == Verdict.TIMEOUT]
        found = []
        for passes in sorted(filter(times_out, list(trials.results)), key=len):
            members = tuple(self.listing.presets.get(passes[0], passes))
            if not any(set(cause) <= {*passes, *members} for cause in causes):
                cause = smallest_failing(members, times_out) if times_out(members) else passes
                causes.append(cause)
                found.append(trials.trial(cause))
        return found

    def reduced(self, trials: Trials, passes: Passes) -> Iterator[Trial]:
        """Each smallest set that fails. The last trial is what is left of `passes` without them."""
        while passes and trials.trial(passes).reason:
            cause = smallest_failing(passes, lambda some: bool(trials.trial(some).reason))
            yield trials.trial(cause)
            passes = tuple(name for name in passes if name != cause[-1])
        if passes:
            yield trials.trial(passes)

    def pipelines(self, trials: Trials, known: Sequence[Trial]) -> list[Trial]:
        """Each preset, and the causes of its failure that are not among the `known` ones.

        Without presets, the pipeline is every pass that is not such a cause.
        """
        found: list[Trial] = []
        if not self.listing.presets:
            out = {trial.passes[-1] for trial in known if trial.is_cause}
            rest = tuple(name for name in self.listing.passes if name not in out)
            tried = {trial.passes for trial in known}
            steps = self.reduced(trials, rest if len(rest) > 1 else ())
            return [t for t in steps if t.passes not in tried and (t.fired or t.reason)]
        for name, members in self.listing.presets.items():
            causes = [t for t in (*known, *found) if t.is_cause and set(t.passes) <= set(members)]
            if any(cause.verdict == Verdict.TIMEOUT for cause in causes):
                continue
            whole = trials.trial((name,))
            if whole.reason:
                out = {cause.passes[-1] for cause in causes}
                rest = tuple(member for member in members if member not in out)
                further = [trial for trial in self.reduced(trials, rest) if trial.reason]
                found += further
                whole = replace(whole, blamed=[*causes, *further, whole][0].passes)
            found.append(whole)
        return found

    def examine(self, trials: Trials, stage: int, level: int) -> list[Trial]:
        """For a case that the level `stage` has, in a run at `level`.

        Pairs get the cases of one level less. The general passes get those of two levels less,
        the pinned ones and whole models.
        """
        specific = self.specific if self.listing.general else self
        pass_case = trials.pass_case
        is_due = stage < level - 1 or pass_case.case.pinned or pass_case.origin
        broad = self if is_due else specific
        found = broad.singles(trials)
        pairs = specific.pairs(trials, found) if stage < level else []
        self.fired_second.update(pair.passes[1] for pair in pairs if pair.fired)
        found += pairs
        found += broad.pipelines(trials, found) if broad is self else []
        found += self.hangs(trials, found)
        return [trials.round_trip, *found] if trials.round_trip.reason else found
