# Pad on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: The edge repeated
# Exits with 0 if the result is right. Needs numpy and apache-tvm.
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

expected = np.array([[[[9, 9, 9, -48, -43, 21, 21], [14, 14, 14, 36, 40, 1, 1], [-42, -42, -42, 4, 22, 17, 17], [-42, -42, -42, 4, 22, 17, 17], [-42, -42, -42, 4, 22, 17, 17]], [[-3, -3, -3, 38, 41, -13, -13], [35, 35, 35, 25, -47, 7, 7], [26, 26, 26, -32, 46, 15, 15], [26, 26, 26, -32, 46, 15, 15], [26, 26, 26, -32, 46, 15, 15]]], [[[10, 10, 10, -23, 29, 6, 6], [-44, -44, -44, 28, -45, 18, 18], [24, 24, 24, -31, 12, 11, 11], [24, 24, 24, -31, 12, 11, 11], [24, 24, 24, -31, 12, 11, 11]], [[-16, -16, -16, -39, 30, 34, 34], [-33, -33, -33, 5, 2, 20, 20], [-27, -27, -27, 19, 37, 8, 8], [-27, -27, -27, 19, 37, 8, 8], [-27, -27, -27, 19, 37, 8, 8]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[9, -48, -43, 21], [14, 36, 40, 1], [-42, 4, 22, 17]], [[-3, 38, 41, -13], [35, 25, -47, 7], [26, -32, 46, 15]]], [[[10, -23, 29, 6], [-44, 28, -45, 18], [24, -31, 12, 11]], [[-16, -39, 30, 34], [-33, 5, 2, 20], [-27, 19, 37, 8]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.nn.pad(x, pad_width=(0, 0, 0, 2, 2, 1, 0, 0), pad_mode='replicate'), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
