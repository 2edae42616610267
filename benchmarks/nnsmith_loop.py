"""NNSmith's side of `graphs_loop.py`: its fuzzing loop on ONNX Runtime, in its own environment.

python benchmarks/nnsmith_loop.py NODES COUNT REPORTS

It tries to make COUNT graphs, and its last line says how many reached a verdict. Those that it
flags go into the new folder REPORTS.
"""

import functools
import os
import random
import sys
from unittest import mock

import hydra
import onnx
import torch
from nnsmith.abstract.op import Reshape
from nnsmith.cli.fuzz import FuzzingLoop
from nnsmith.error import InternalError

SEED = 1
"""NNSmith takes 0 for no seed."""
_reshape_requires = Reshape.requires


def _positive_sizes(op: Reshape, shapes: list[object]) -> list[object]:
    """NNSmith's probe lets Z3 choose negative sizes, and then leaves Reshape out as unsupported."""
    return [*_reshape_requires(op, shapes), *(size > 0 for size in op.target_shape)]


def fuzzing_loop(nodes: int, reports: str) -> FuzzingLoop:
    """The first one in a cache folder probes each operator in each type."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # NNSmith is written for PyTorch's tracing exporter, and for a private function that onnx lacks.
    torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)
    onnx._serialize = onnx.ModelProto.SerializeToString
    options = ["model.type=onnx", "backend.type=onnxruntime", f"mgen.max_nodes={nodes}"]
    with hydra.initialize_config_module("nnsmith.config", version_base=None):
        config = hydra.compose("main", [*options, f"fuzz.seed={SEED}"])
    config.fuzz.root = reports
    with mock.patch.object(Reshape, "requires", _positive_sizes):
        return FuzzingLoop(config)


def main(nodes: str, count: str, reports: str) -> None:
    """The calls of `FuzzingLoop.run`, which itself can only stop by the wall clock."""
    loop, seeds, judged = fuzzing_loop(int(nodes), reports), random.Random(SEED), 0
    for _ in range(int(count)):
        try:
            testcase = loop.make_testcase(seeds.getrandbits(32))
        except InternalError:
            raise
        except Exception as error:
            print(f"No graph: {error!r}", file=sys.stderr)
            continue
        loop.validate_and_report(testcase)
        judged += 1
    print(judged)


if __name__ == "__main__":
    main(*sys.argv[1:])
