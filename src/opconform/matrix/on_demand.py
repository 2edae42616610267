"""The plans of several sources at once, generated on all cores."""

import contextlib
import fcntl
from collections.abc import Iterator
from functools import partial

from opconform.cache_files import cache_folder
from opconform.generate import cache
from opconform.generate.graphs.selection import Graphs
from opconform.generate.packed import PackedPlan
from opconform.generate.plan import Plan
from opconform.generate.sources import Sources
from opconform.matrix import tasks
from opconform.model.depth import Depth
from opconform.schedule.jobs import default_jobs
from opconform.schedule.pool import Pool


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """Of several processes that want the same plans, one generates them, on all cores."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            fcntl.flock(stack.enter_context((cache_folder() / "lock").open("w")), fcntl.LOCK_EX)
        yield


def packed_plans(sources: Sources, depth: Depth, seed: int, jobs: int = 0) -> dict[str, PackedPlan]:
    with _alone():
        found = {op: cache.cached_plan(source, depth, seed) for op, source in sources.items()}
        missing = [op for op, plan in found.items() if plan is None]
        pool = Pool(
            1 if depth == Depth.SMOKE else max(1, min(jobs or default_jobs(), len(missing)))
        )
        for op in missing:
            pool.add(
                (0,), tasks.plan, (sources[op], depth, seed, None), partial(found.__setitem__, op)
            )
        pool.run()
    return {op: plan for op, plan in found.items() if plan is not None}


def plans(sources: Sources, depth: Depth, seed: int, jobs: int = 0) -> dict[str, Plan]:
    return {op: plan.unpacked() for op, plan in packed_plans(sources, depth, seed, jobs).items()}


def graph_plans(graphs: Graphs, depth: Depth, seed: int, jobs: int = 0) -> dict[str, Plan]:
    """By the name of each part, in the order of the parts."""
    return plans({part.name: part for part in graphs.parts(depth, seed)}, depth, seed, jobs)
