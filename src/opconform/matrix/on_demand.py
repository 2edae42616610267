"""The plans of several sources at once, generated on all cores."""

import contextlib
import fcntl
from collections.abc import Iterator
from functools import partial

from opconform.generate import cache
from opconform.generate.graphs.selection import Graphs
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
            cache.cache_folder().mkdir(parents=True, exist_ok=True)
            fcntl.flock(
                stack.enter_context((cache.cache_folder() / "lock").open("w")), fcntl.LOCK_EX
            )
        yield


def plans(sources: Sources, depth: Depth, seed: int, jobs: int = 0) -> dict[str, Plan]:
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
    return {op: plan.unpacked() for op, plan in found.items() if plan is not None}


def graph_plans(graphs: Graphs, depth: Depth, seed: int, jobs: int = 0) -> dict[str, Plan]:
    """By the name of each part, in the order of the parts."""
    return plans({part.name: part for part in graphs.parts(depth, seed)}, depth, seed, jobs)
