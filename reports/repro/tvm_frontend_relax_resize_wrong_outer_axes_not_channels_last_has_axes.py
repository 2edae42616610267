# Resize on tvm[frontend=relax] 0.27.0.post1: wrong values on some inputs when outer_axes and not channels_last and has_axes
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

expected = np.array([[[[False, False, True, False, False, False, False, False, False], [False, False, True, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False]], [[False, False, True, False, False, False, False, False, False], [False, False, True, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False]], [[False, False, True, False, False, False, False, False, False], [False, False, True, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False]], [[False, False, False, True, False, True, False, False, False], [False, False, False, True, False, True, False, False, False], [False, False, False, False, False, False, False, False, False], [False, False, False, False, False, False, False, False, False]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[True, False, True, False, False, False, False, True], [False, True, False, False, False, True, False, False]], [[False, True, False, False, True, False, False, True], [True, False, True, False, False, True, True, False]]]], "bool")
x = x.reshape(1, 1, 2, 2, 8)
y = run(lambda x: op.image.resize3d(x, size=(4, 4, 9), method='nearest_neighbor', coordinate_transformation_mode='tf_crop_and_resize', rounding_method='floor', roi=(0.0, 0.25, -0.25, 1.0, 1.5, 1.125)), x)
y = y[0, :, :, :, :]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
