# AveragePool on tvm[frontend=relax] 0.27.0.post1: refused where the number of cells along the last axis but one is a multiple of 6, when pad_reaches_kernel (in some cases)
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

expected = np.array([[[[2, 3], [3.5, 4.5], [6.5, 7.5], [9.5, 10.5], [12.5, 13.5], [15.5, 16.5], [17, 18]], [[20, 21], [21.5, 22.5], [24.5, 25.5], [27.5, 28.5], [30.5, 31.5], [33.5, 34.5], [35, 36]], [[38, 39], [39.5, 40.5], [42.5, 43.5], [45.5, 46.5], [48.5, 49.5], [51.5, 52.5], [53, 54]], [[56, 57], [57.5, 58.5], [60.5, 61.5], [63.5, 64.5], [66.5, 67.5], [69.5, 70.5], [71, 72]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12], [13, 14, 15], [16, 17, 18]], [[19, 20, 21], [22, 23, 24], [25, 26, 27], [28, 29, 30], [31, 32, 33], [34, 35, 36]], [[37, 38, 39], [40, 41, 42], [43, 44, 45], [46, 47, 48], [49, 50, 51], [52, 53, 54]], [[55, 56, 57], [58, 59, 60], [61, 62, 63], [64, 65, 66], [67, 68, 69], [70, 71, 72]]]], "float32")
y = run(lambda x: op.nn.avg_pool2d(x, pool_size=(2, 2), strides=(1, 2), padding=(1, 0, 1, 2), dilation=(1, 2), count_include_pad=False), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
