# Resize on tvm[frontend=relax] 0.27.0.post1: Cubic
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

expected = np.array([[[[-14.38705444, -12.57676697, -9.499099731, -11.2149353, -17.14199829, -13.40739441, -2.212051392, 4.526824951], [-7.995071411, -6.777313232, -4.696563721, -6.222915649, -10.79020691, -7.957641602, 0.6151123047, 5.77444458], [2.605361938, 2.900360107, 3.429473877, 2.185501099, -0.2756500244, 1.000488281, 5.282958984, 7.856781006], [6.853027344, 4.982040405, 1.840652466, 1.665405273, 4.514160156, 6.980941772, 7.774490356, 8.292572021], [2.349243164, -1.707809448, -8.565811157, -7.489501953, 0.8743896484, 6.606521606, 6.682723999, 6.835723877], [-0.2448272705, -5.645996094, -14.78894043, -12.94654846, -1.194747925, 6.503997803, 6.083282471, 5.977752686]], [[-7.194564819, -11.46954346, -18.89019775, -11.96035767, 5.391998291, 16.13140869, 14.38458252, 13.5544281], [-7.417236328, -8.242858887, -9.828186035, -3.949050903, 6.092788696, 11.84140015, 10.06167603, 9.118026733], [-7.787963867, -2.827697754, 5.375305176, 9.474380493, 7.222457886, 4.687774658, 3.01071167, 1.972366333], [-7.89302063, -2.578674316, 6.215759277, 10.72857666, 8.65045166, 2.993896484, -3.357543945, -7.23890686], [-7.673080444, -7.636413574, -7.781433105, -0.8947143555, 9.570373535, 7.716308594, -5.446899414, -13.31413269], [-7.544342041, -10.64044189, -16.09197998, -7.784622192, 10.14637756, 10.49179077, -6.817962646, -17.11369324]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-12, -8, -15, 3], [6, 4, 4, 8], [-1, -14, 4, 6]], [[-8, -15, 12, 12], [-6, 12, 5, -2], [-8, -12, 13, -13]]]], "float32")
y = run(lambda x: op.image.resize2d(x, size=(6, 8), method='cubic', coordinate_transformation_mode='half_pixel', cubic_alpha=-0.75), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00067, equal_nan=True)
sys.exit(0 if right else 1)
