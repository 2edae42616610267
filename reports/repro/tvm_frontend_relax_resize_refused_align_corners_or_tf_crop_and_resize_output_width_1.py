# Resize on tvm[frontend=relax] 0.27.0.post1: refused where the number of output cells along the last resized axis is 1, when coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize']
# Exits with 0 once this is fixed. Needs numpy and apache-tvm.
import os, sys
import numpy as np
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax import op

earlier_models, models = [], []
def run(function, *arrays):
    variables = [relax.Var(f"v{n}", relax.TensorType(a.shape, a.dtype.name)) for n, a in enumerate(arrays)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    models.append(machine := earlier_models.pop(0) if earlier_models else relax.VirtualMachine(tvm.compile(builder.get(), target="llvm"), tvm.cpu()))
    return machine["main"](*map(tvm.runtime.tensor, arrays)).numpy()

expected = np.array([[[[2], [-15], [9], [-9]]], [[[-11], [14], [-5], [-12]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[2], [-15], [9], [-9]]], [[[-11], [14], [-5], [-12]]]], "float32")
y = run(lambda x: op.image.resize2d(x, size=(4, 1), method='cubic', coordinate_transformation_mode='align_corners', cubic_alpha=-0.75), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
