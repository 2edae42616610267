# onnxsim v0.8.1: fuse_consecutive_log_softmax raises, crashes or hangs: RuntimeError: ir.h:291: find: Assertion `!required || it != values_.end()` failed: required undefined attribute 'axis'
# Exits with 0 once this is fixed. Needs onnxsim, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnxsim.onnxsim_cpp2py_export import _list_optimizers
import functools
import onnx
import onnx.parser
import onnxsim

@functools.cache
def optimizers():
    """It registers passes of its own when it first runs."""
    text = '<ir_version: 7, opset_import: ["" : 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}'
    onnxsim.simplify(onnx.parser.parse_model(text))
    return list(_list_optimizers())

def optimize(model, passes):
    skipped = {'skipped_optimizers': [name for name in optimizers() if name not in passes], 'skip_constant_folding': 'constant_folding' not in passes}
    options = {} if passes == ['default'] else skipped
    return bytes(onnxsim.simplify(onnx.load_from_string(model), **options)[0].SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,3,4] x) => (float[?,?,?] y) {'
    '  first = Neg(x)'
    '  t = Softmax(first)'
    '  last = Log(t)'
    '  y = Neg(last)'
    '}')
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['fuse_consecutive_log_softmax'])
sys.exit(0)
