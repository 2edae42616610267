# DepthToSpace on toy[order=F] 1.0: wrong values whenever mode == 'CRD'
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")

input = np.array([[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,8,1,1] input) => (float[?,?,?,?] output) { output = DepthToSpace<blocksize=2, mode="CRD">(input) }')
expected = np.array([[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]])
print("expected:", expected.tolist(), flush=True)
settings = {'order': 'F'}
feeds = {"input": input}
import toy_engine
outputs = toy_engine.Prepared(model, settings["order"]).run(list(feeds.values()))
actual = np.asarray(outputs[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
