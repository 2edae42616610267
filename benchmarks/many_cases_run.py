"""A run on ONNX Runtime with several times the cases of an operator, all of them different.

    python benchmarks/many_cases_run.py OP TIMES OUT

The cases come from further seeds. The small ones and those of the sweeps each grow by that factor.
It prints their number.
"""

import gc
import itertools
import sys
from pathlib import Path

from opconform.engines.engine_name import parse
from opconform.generate.plan import Plan
from opconform.generate.source import SpecSource
from opconform.matrix.options import RunOptions
from opconform.matrix.run import run
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.schedule.jobs import GC_THRESHOLD
from opconform.spec.loader import load_specs


class ManySeeds(SpecSource):
    times = 1

    def plan(self, depth: Depth, seed: int) -> Plan:
        first = super().plan(depth, seed)
        kinds: dict[bool, dict[str, Case]] = {False: {}, True: {}}
        for case in first.cases:
            kinds[case.swept][case.id] = case
        wanted = {swept: self.times * len(cases) for swept, cases in kinds.items()}
        seeds = itertools.count(seed + 1)
        while any(len(kinds[swept]) < number for swept, number in wanted.items()):
            for case in super().plan(depth, next(seeds)).cases:
                if len(kinds[case.swept]) < wanted[case.swept]:
                    kinds[case.swept].setdefault(case.id, case)
        cases = [*kinds[False].values(), *kinds[True].values()]
        return Plan(sorted(cases, key=lambda case: bool(case.invalid)), first.coverage)


def main(op: str, times: str, out: str) -> None:
    gc.set_threshold(GC_THRESHOLD)
    source = ManySeeds(load_specs()[op])
    source.times = int(times)
    options = RunOptions({op: source}, [parse("onnxruntime")])
    print(run(options, Path(out), lambda *progress: None).rows[0].cases)


if __name__ == "__main__":
    main(*sys.argv[1:])
