"""Our side of `nnsmith_loop.py`: random graphs, generated and judged on ONNX Runtime in its worker.

python benchmarks/graphs_loop.py NODES COUNT

It makes COUNT graphs, and its last line says how many reached a verdict.
"""

import contextlib
import gc
import sys

from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.generate.graphs.selection import RANDOM_PER_PART, Graphs
from opconform.generate.packed import PackedPlan
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Verdict
from opconform.schedule.jobs import GC_THRESHOLD


def main(nodes: int, count: int) -> None:
    gc.set_threshold(GC_THRESHOLD)
    graphs, judged = Graphs(GraphSelection()), 0
    with contextlib.closing(open_session(parse("onnxruntime"), ResourceLimits())) as session:
        for turn, start in enumerate(range(0, count, RANDOM_PER_PART)):
            part = graphs.random_part(turn, min(RANDOM_PER_PART, count - start), nodes=nodes)
            # A run hands its plans on packed, so packing is a part of the cost.
            cases = PackedPlan.of(part.plan(Depth.STANDARD, 0)).unpacked().cases
            verdicts = (result.verdict for result in examine(cases, [session]))
            judged += sum(v not in (Verdict.UNSUPPORTED, Verdict.NOT_RUN) for v in verdicts)
    print(judged)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
