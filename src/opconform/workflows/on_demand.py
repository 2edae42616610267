"""Judging cases one at a time, in any order, with the verdicts that a whole run would give."""

import contextlib
import fcntl
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from opconform.generate import cache
from opconform.generate.plan import Plan
from opconform.judge import flaky
from opconform.judge.examine import examine
from opconform.judge.readings import Stances, hold_to, stances
from opconform.model.case import Case, Depth
from opconform.model.result import Result
from opconform.run.session import Session
from opconform.spec.spec import Spec
from opconform.workflows import tasks
from opconform.workflows.jobs import default_jobs
from opconform.workflows.pool import Pool


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """Of several processes that want the same plans, one generates them, on all cores."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            cache.cache_folder().mkdir(parents=True, exist_ok=True)
            fcntl.flock(
                stack.enter_context((cache.cache_folder() / "lock").open("w")), fcntl.LOCK_EX
            )
        yield


def plans(specs: Mapping[str, Spec], depth: Depth, seed: int) -> dict[str, Plan]:
    with _alone():
        found = {op: cache.cached_plan(spec, depth, seed) for op, spec in specs.items()}
        missing = [op for op, plan in found.items() if plan is None]
        pool = Pool(1 if depth == Depth.SMOKE else max(1, min(default_jobs(), len(missing))))
        for op in missing:
            pool.add(
                (0,), tasks.plan, (specs[op], depth, seed, None), partial(found.__setitem__, op)
            )
        pool.run()
    return {op: plan.unpacked() for op, plan in found.items() if plan is not None}


class Examiner:
    """One engine. It runs each case once, and learns a stance when a case first needs it."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.alone: dict[str, Result] = {}
        self.stances: dict[int, Stances] = {}

    def _on_their_own(self, cases: Sequence[Case]) -> list[Result]:
        new = [case for case in cases if case.id not in self.alone]
        self.alone.update({result.case.id: result for result in examine(new, [self.session])})
        return [self.alone[case.id] for case in cases]

    def result(self, case: Case, siblings: Sequence[Case]) -> Result:
        """`siblings` are all the cases of the plan that this one is in."""
        result, key = self._on_their_own([case])[0], id(siblings)
        if result.reading and key not in self.stances:
            disputed = [other for other in siblings if other.disputes]
            self.stances[key] = stances(self._on_their_own(disputed))
        return hold_to(result, self.stances.get(key, {}))

    def run_again(self, failure: Result, siblings: Sequence[Case], *, suspected: bool) -> Result:
        """The failure, marked if it is flaky."""
        taken = self.stances.get(id(siblings), {})
        return flaky.marked([failure], self.session, taken, suspected=suspected)[0]
