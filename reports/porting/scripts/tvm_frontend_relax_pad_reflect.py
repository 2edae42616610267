# Pad on tvm[frontend=relax] 0.27.0.post1: Reflection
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

expected = np.array([[[[-28, -12, -29, -12, -28, -25, -28], [-32, 7, 41, 7, -32, 24, -32], [34, 42, 21, 42, 34, 45, 34], [-32, 7, 41, 7, -32, 24, -32], [-28, -12, -29, -12, -28, -25, -28]], [[-37, 4, 22, 4, -37, -23, -37], [-27, 1, -31, 1, -27, -26, -27], [-30, 10, -36, 10, -30, -48, -30], [-27, 1, -31, 1, -27, -26, -27], [-37, 4, 22, 4, -37, -23, -37]]], [[[-3, -17, 20, -17, -3, -40, -3], [13, 44, 9, 44, 13, 35, 13], [-19, 39, 38, 39, -19, 5, -19], [13, 44, 9, 44, 13, 35, 13], [-3, -17, 20, -17, -3, -40, -3]], [[-2, -8, 16, -8, -2, -11, -2], [-6, 18, 47, 18, -6, -14, -6], [-43, 33, -46, 33, -43, -15, -43], [-6, 18, 47, 18, -6, -14, -6], [-2, -8, 16, -8, -2, -11, -2]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-29, -12, -28, -25], [41, 7, -32, 24], [21, 42, 34, 45]], [[22, 4, -37, -23], [-31, 1, -27, -26], [-36, 10, -30, -48]]], [[[20, -17, -3, -40], [9, 44, 13, 35], [38, 39, -19, 5]], [[16, -8, -2, -11], [47, 18, -6, -14], [-46, 33, -43, -15]]]], "float32")
y = run(lambda x: op.nn.pad(x, pad_width=(0, 0, 0, 0, 0, 2, 2, 1), pad_mode='reflect'), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
