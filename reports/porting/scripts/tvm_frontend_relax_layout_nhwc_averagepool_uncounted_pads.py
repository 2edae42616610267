# AveragePool on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: Pads that do not count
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

expected = np.array([[[[3.5, 0, 1, 0.3333333333, 4, 4.666666667, 9], [7.166666667, 2.666666667, 3.222222222, 2.666666667, 4, 2.888888889, 3.333333333], [3.5, -0.4444444444, -0.3333333333, 0.2222222222, 2.333333333, 0.8888888889, -0.6666666667], [4, 1.777777778, 3.111111111, 3.777777778, 4, -0.5555555556, -4.666666667], [-2, -3.111111111, -1.111111111, 1.111111111, 4.666666667, 1.777777778, -0.5], [0.5, -0.3333333333, 2, 5.666666667, 8.333333333, 4.5, 0.75]], [[5.5, 3.833333333, 0.3333333333, -4, -5.166666667, -1, 0], [-0.5, 0.7777777778, -1.111111111, -4.111111111, -4.777777778, 0.6666666667, 3.833333333], [-1.166666667, -2.222222222, -4.666666667, -2.888888889, 1.444444444, 5.777777778, 7.833333333], [0, -2, -3.666666667, -2.555555556, 2.888888889, 5.333333333, 7.5], [2.5, -0.6666666667, -2.222222222, 0, 5.333333333, 5.777777778, 7], [2.75, 0.5, 0.1666666667, 0.1666666667, 4.5, 5.166666667, 8.5]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[7, 1, -6, 15, -11, 3, 15], [11, -5, -8, 9, 3, 5, 13], [14, 15, -5, 13, 14, -15, -1], [-11, -3, -12, -7, -5, 4, -10], [4, 5, 9, 13, 14, 5, -11], [-4, -3, -13, 1, 10, 7, 2]], [[-6, 14, 10, -13, -9, -13, -3], [8, 6, -9, -6, 3, 7, 9], [-15, -10, 9, -11, -11, 10, 13], [11, -7, -13, -1, 13, 9, -1], [11, 10, -14, 4, 1, 12, 2], [3, -13, 6, 8, -4, 6, 14]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.nn.avg_pool2d(x, pool_size=(3, 3), padding=(1, 1, 1, 1), count_include_pad=False, layout='NHWC'), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
