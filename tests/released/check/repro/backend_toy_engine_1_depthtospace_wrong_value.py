# DepthToSpace on backend:toy_engine 1.0: wrong values
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")
sys.path.append(os.getcwd())
import toy_engine as backend

X0 = np.array([[[[-3]], [[-1]], [[1]], [[2]], [[3]], [[-1]], [[-1]], [[3]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,8,1,1] X0) => (float[?,?,?,?] Y0) { Y0 = DepthToSpace<blocksize=2, mode="CRD">(X0) }')
expected = np.array([[[[-3, -1], [1, 2]], [[3, -1], [-1, 3]]]])
print("expected:", expected.tolist(), flush=True)
outputs = backend.prepare(model).run([X0])
outputs = [outputs[name] for name in ['Y0']] if isinstance(outputs, dict) else outputs
Y0, = outputs if isinstance(outputs, (list, tuple)) else [outputs]
actual = np.asarray(Y0)
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
