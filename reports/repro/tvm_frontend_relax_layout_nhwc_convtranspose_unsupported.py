# ConvTranspose on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy and apache-tvm.
import sys
import numpy as np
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

expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[1]]], "float32")
w = np.array([[[1]]], "float32")
x = x.transpose(0, 2, 1)
w = w.transpose(2, 0, 1)
y = run(lambda x, w: op.nn.conv1d_transpose(x, w, out_dtype='float32', data_layout='NWC', kernel_layout='WIO'), x, w)
y = y.transpose(0, 2, 1)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
