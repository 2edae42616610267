"""An engine as a program: it runs every case below a folder, and writes back what it got.

It knows nothing of opconform. With --dcr it ignores DepthToSpace's mode.
"""

import json
import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx
import onnxruntime
from onnx import numpy_helper

onnxruntime.set_default_logger_severity(4)


def run_case(path):
    model = onnx.load(path)
    for attribute in model.graph.node[0].attribute:
        if attribute.name == "mode" and attribute.s == b"CRD" and "--dcr" in sys.argv:
            attribute.s = b"DCR"
    session = onnxruntime.InferenceSession(model.SerializeToString())
    record = path.with_name("case.json")
    repeats = json.loads(record.read_bytes()).get("repeats", 0) if record.exists() else 0
    count = len(list(path.parent.glob("test_data_set_*")))
    runs = [path.with_name(f"test_data_set_{number}") for number in range(count)]
    again = [(runs[-1], runs[-1] / f"repeat_{number + 1}") for number in range(repeats)]
    for source, target in [*zip(runs, runs, strict=True), *again]:
        inputs = map(onnx.load_tensor, source.glob("input_*.pb"))
        outputs = session.run(None, {t.name: numpy_helper.to_array(t) for t in inputs})
        target.mkdir(exist_ok=True)
        for number, array in enumerate(outputs):
            onnx.save_tensor(numpy_helper.from_array(array), target / f"actual_{number}.pb")


if __name__ == "__main__":
    for path in Path(sys.argv[-1]).rglob("*.onnx"):
        try:
            run_case(path)
        except Exception as error:
            lacks = "NOT_IMPLEMENTED" in str(error) or "Numpy_type" in str(error)
            path.with_name("error.txt").write_text(f"{'unsupported: ' * lacks}{error}")
