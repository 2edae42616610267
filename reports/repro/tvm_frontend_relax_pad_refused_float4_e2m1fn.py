# Pad on tvm[frontend=relax] 0.27.0.post1: refused whenever dtype == 'float4_e2m1fn'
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

expected = np.array([4])
print("expected:", expected.tolist(), flush=True)
x = np.array([4], "float4_e2m1fn")
y = run(lambda x: op.nn.pad(x, pad_width=(0, 0)), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float4_e2m1fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
