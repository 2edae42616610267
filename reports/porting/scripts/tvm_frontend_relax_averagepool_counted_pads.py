# AveragePool on tvm[frontend=relax] 0.27.0.post1: Pads that count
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

expected = np.array([[[[0.1111111111, -1.888888889, -3.777777778, -3.888888889, -3.555555556, -1.111111111, -1.666666667], [0.5555555556, -3, -7.222222222, -7.111111111, -3.888888889, 0.3333333333, 0.2222222222], [0.1111111111, -2.111111111, -4.444444444, -2.777777778, 1.444444444, 3.111111111, 2.666666667], [-1.555555556, -2.111111111, -4.888888889, -2.666666667, -1.222222222, -1.666666667, -0.5555555556], [-3.111111111, -1.666666667, -0.7777777778, 1.333333333, -1.444444444, -4.333333333, -2.333333333], [-0.8888888889, 0.2222222222, -1, -0.2222222222, -3.555555556, -4.333333333, -2.444444444]], [[-0.3333333333, 1, 1.333333333, 2.111111111, 0, -0.6666666667, -1.444444444], [-1.333333333, -1.222222222, -0.5555555556, 0, -1, -1.666666667, -2], [-5.222222222, -6.555555556, -3.444444444, -1.555555556, -0.7777777778, -3.111111111, -2.444444444], [-4.888888889, -7.444444444, -7.333333333, -3, -1.444444444, 0.8888888889, -0.4444444444], [-4.666666667, -6.111111111, -7, -2.444444444, -0.4444444444, 1.888888889, 1.333333333], [-3.222222222, -3.555555556, -4.666666667, -1.555555556, 0.6666666667, 2.666666667, 2.444444444]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-14, -2, -9, -12, -4, -13, -8], [9, 8, -9, -10, 9, -2, 8], [10, -6, -14, -11, -4, 12, 5], [-7, -13, 3, 12, -1, 8, -7], [13, -11, 6, -10, -5, -12, -11], [3, -13, 4, 15, -12, -8, 9]], [[11, 11, 3, -9, 12, -15, 9], [-14, -11, 9, 9, -5, 8, -15], [-7, -2, -11, -4, -4, -1, -4], [-3, -10, -10, -1, 3, -12, 2], [-7, -15, -2, -11, 13, 4, 7], [4, -11, -1, -2, -11, 13, -2]]]], "float32")
y = run(lambda x: op.nn.avg_pool2d(x, pool_size=(3, 3), padding=(1, 1, 1, 1), count_include_pad=True), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
