"""What an engine's own tests would do with our cases, as the baseline of `speed.py`.

    python benchmarks/plain_loop.py onnxruntime|openvino CASES

Each case gets one session, or two if its data are in the model. On each set of data it runs that
and onnx.reference, and calls `assert_allclose`. A case ends at its first error. Models and data
are made by the same code as on our side, which needs only NumPy and onnx.
"""

import contextlib
import functools
import multiprocessing
import os
import pickle
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from onnx.reference import ReferenceEvaluator

from opconform.graph.writing import serialize
from opconform.model.case import Case
from opconform.model.data import data_sets, tensors_of

Feeds = dict[str, Any]
Load = Callable[[bytes], Callable[[Feeds], Any]]


def _onnxruntime() -> Callable[[], Load]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.set_default_logger_severity(4)
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")

    def load(model: bytes) -> Callable[[Feeds], Any]:
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        return lambda feeds: session.run(None, feeds)

    return lambda: load


def _openvino() -> Callable[[], Load]:
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    sys.modules["openvino.tools.ovc"] = None
    import openvino

    def load(core: Any, model: bytes) -> Callable[[Feeds], Any]:
        config = {"INFERENCE_PRECISION_HINT": "f32"}
        compiled = core.compile_model(core.read_model(model), "CPU", config)
        return lambda feeds: compiled(feeds).to_tuple()

    return lambda: functools.partial(load, openvino.Core())


def _check(case: Case, load: Load) -> None:
    holds_data, run = any(tensor.constant and tensor.data for tensor in case.inputs), None
    sets = data_sets(case)
    for data in sets if any(tensor.data for tensor in case.inputs) else sets[:1]:
        for number in range(len(case.runs)):
            tensors = tensors_of(case, data, number)
            if run is None or (holds_data and not number):
                model = serialize(case, tensors)
                run, reference = load(model), ReferenceEvaluator(model)
            feeds = {port.name: tensors[port.name] for port in case.inputs if not port.constant}
            for actual, expected in zip(run(feeds), reference.run(None, feeds), strict=True):
                np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-7)


def main(engine: str, path: str) -> None:
    """The loop runs in a fork only so that it can go on after a case that kills the engine."""
    warnings.simplefilter("ignore")
    start = {"onnxruntime": _onnxruntime, "openvino": _openvino}[engine]()
    cases, begun = pickle.loads(Path(path).read_bytes()), multiprocessing.RawValue("q")

    def loop() -> None:
        load = start()
        for case in cases[begun.value :]:
            begun.value += 1
            with contextlib.suppress(Exception):
                _check(case, load)

    while (before := begun.value) < len(cases):
        (child := multiprocessing.get_context("fork").Process(target=loop)).start()
        child.join()
        if begun.value == before:
            sys.exit(f"{engine} does not start.")


if __name__ == "__main__":
    main(*sys.argv[1:])
