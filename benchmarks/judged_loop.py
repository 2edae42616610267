"""Our side of `plain_loop.py`: the same cases, judged on an engine in its isolated worker.

python benchmarks/judged_loop.py ENGINE CASES

It prints the ids of those that pass.
"""

import contextlib
import gc
import itertools
import pickle
import sys
from pathlib import Path

from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.model.result import Verdict
from opconform.schedule.jobs import GC_THRESHOLD


def main(engine: str, path: str) -> None:
    gc.set_threshold(GC_THRESHOLD)
    cases = pickle.loads(Path(path).read_bytes())
    with contextlib.closing(open_session(parse(engine), ResourceLimits())) as session:
        for _, own in itertools.groupby(cases, lambda case: case.op):
            results = examine(list(own), [session])
            print(*(result.case.id for result in results if result.verdict == Verdict.PASS))


if __name__ == "__main__":
    main(*sys.argv[1:])
