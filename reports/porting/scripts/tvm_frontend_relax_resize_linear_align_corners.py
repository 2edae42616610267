# Resize on tvm[frontend=relax] 0.27.0.post1: Linear with align_corners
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

expected = np.array([[[[15, 14.57142857, 14.14285714, 11.14285714, 6.857142857, 4, 4, 4], [5.4, 5.485714286, 5.571428571, 4.228571429, 2.171428571, 1.371428571, 3.085714286, 4.8], [-4.2, -3.6, -3, -2.685714286, -2.514285714, -1.257142857, 2.171428571, 5.6], [-9.6, -6.771428571, -3.942857143, -3.685714286, -4.714285714, -3.571428571, 1.914285714, 7.4], [-10.8, -4.028571429, 2.742857143, 1.228571429, -4.428571429, -5.571428571, 2.314285714, 10.2], [-12, -1.285714286, 9.428571429, 6.142857143, -4.142857143, -7.571428571, 2.714285714, 13]], [[1, -0.7142857143, -2.428571429, -4.142857143, -5.857142857, -7.571428571, -9.285714286, -11], [1, 2.028571429, 3.057142857, -0.2571428571, -5.742857143, -9.457142857, -9.628571429, -9.8], [1, 4.771428571, 8.542857143, 3.628571429, -5.628571429, -11.34285714, -9.971428571, -8.6], [3, 5.485714286, 7.971428571, 2.514285714, -6.914285714, -11.94285714, -8.171428571, -4.4], [7, 4.171428571, 1.342857143, -3.6, -9.6, -11.25714286, -4.228571429, 2.8], [11, 2.857142857, -5.285714286, -9.714285714, -12.28571429, -10.57142857, -0.2857142857, 10]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[15, 14, 4, 4], [-9, -7, -4, 6], [-12, 13, -11, 13]], [[1, -3, -7, -11], [1, 13, -13, -8], [11, -8, -14, 10]]]], "float32")
y = run(lambda x: op.image.resize2d(x, size=(6, 8), method='linear', coordinate_transformation_mode='align_corners'), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0001, equal_nan=True)
sys.exit(0 if right else 1)
