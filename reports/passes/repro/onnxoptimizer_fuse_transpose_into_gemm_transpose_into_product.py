# onnxoptimizer 0.4.2: fuse_transpose_into_gemm raises, crashes or hangs: RuntimeError: ir.h:273: find: Assertion `!required || it != values_.end()` failed: ir.h:277: find: required undefined attribute 'perm'
# Exits with 0 once this is fixed. Needs onnxoptimizer, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnx
import onnxoptimizer

def optimize(model, passes):
    chosen = None if passes == ['default'] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[3,3] x, float[3,3] w) => (float[?,?] y) {'
    '  t = Transpose(x)'
    '  y = Gemm<transA=0>(t, w)'
    '}')
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['fuse_transpose_into_gemm'])
sys.exit(0)
