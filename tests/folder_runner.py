"""An engine as a program: it runs every case below a folder, and writes back what it got.

It knows nothing of opconform. With --dcr it ignores DepthToSpace's mode.
"""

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
    for folder in path.parent.glob("test_data_set_*"):
        inputs = map(onnx.load_tensor, folder.glob("input_*.pb"))
        outputs = session.run(None, {t.name: numpy_helper.to_array(t) for t in inputs})
        for number, array in enumerate(outputs):
            onnx.save_tensor(numpy_helper.from_array(array), folder / f"actual_{number}.pb")


if __name__ == "__main__":
    for path in Path(sys.argv[-1]).rglob("*.onnx"):
        try:
            run_case(path)
        except Exception as error:
            lacks = "NOT_IMPLEMENTED" in str(error) or "Numpy_type" in str(error)
            path.with_name("error.txt").write_text(f"{'unsupported: ' * lacks}{error}")
