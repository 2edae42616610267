# Pad on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: wrong values whenever dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz'] and mode == 'constant' and pads_added and nonzero_value
# Exits with 0 once this is fixed. Needs numpy and apache-tvm.
import sys
import numpy as np
import ml_dtypes  # noqa: F401 - it teaches NumPy the names of the small types.
import tvm
from tvm import relax
from tvm.relax import op

def run(function, *arrays):
    variables = [relax.Var(f"v{n}", relax.TensorType(a.shape, a.dtype.name)) for n, a in enumerate(arrays)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    machine = relax.VirtualMachine(tvm.compile(builder.get(), target="llvm"), tvm.cpu())
    return machine["main"](*map(tvm.runtime.tensor, arrays)).numpy()

expected = np.array([0.001220703125, 1])
print("expected:", expected.tolist(), flush=True)
x = np.array([0.001220703125], "float8_e5m2fnuz")
y = run(lambda x: op.nn.pad(x, pad_width=(0, 1), pad_value=1.0), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e5m2fnuz" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
