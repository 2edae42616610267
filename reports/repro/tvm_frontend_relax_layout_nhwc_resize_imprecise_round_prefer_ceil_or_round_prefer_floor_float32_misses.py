# Resize on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: imprecise on some inputs when nearest_mode in ['round_prefer_ceil', 'round_prefer_floor'] and float32_misses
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

expected = np.array([[[[-13, -13, -13, -13, 10, 10, 10, 6, 6, 6, 6, -4, -4, -4], [-13, -13, -13, -13, 10, 10, 10, 6, 6, 6, 6, -4, -4, -4], [12, 12, 12, 12, -11, -11, -11, 16, 16, 16, 16, -15, -15, -15], [12, 12, 12, 12, -11, -11, -11, 16, 16, 16, 16, -15, -15, -15]], [[8, 8, 8, 8, 5, 5, 5, 7, 7, 7, 7, -3, -3, -3], [8, 8, 8, 8, 5, 5, 5, 7, 7, 7, 7, -3, -3, -3], [-1, -1, -1, -1, -14, -14, -14, -9, -9, -9, -9, -2, -2, -2], [-1, -1, -1, -1, -14, -14, -14, -9, -9, -9, -9, -2, -2, -2]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-13, 10, 6, -4], [12, -11, 16, -15]], [[8, 5, 7, -3], [-1, -14, -9, -2]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.image.resize2d(x, size=(4, 14), layout='NHWC', method='nearest_neighbor', coordinate_transformation_mode='half_pixel', rounding_method='round_prefer_floor'), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
