# onnxoptimizer 0.4.2: lift_lexical_references raises, crashes or hangs: RuntimeError: Unresolved value references: last__1,t__1,
# Exits with 0 once this is fixed. Needs onnxoptimizer, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
import numpy as np
import onnx
import onnxoptimizer

def optimize(model, passes):
    chosen = None if passes == ['default'] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[6,4] x) => (float[?,?] y) {'
    '  first = Neg(x)'
    '  t = Max(first, t__1)'
    '  last = Min(t, last__1)'
    '  y = Neg(last)'
    '}')
model.graph.initializer.append(from_array(np.array(0, "float32"), 't__1'))
model.graph.initializer.append(from_array(np.array(6, "float32"), 'last__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['lift_lexical_references'])
sys.exit(0)
