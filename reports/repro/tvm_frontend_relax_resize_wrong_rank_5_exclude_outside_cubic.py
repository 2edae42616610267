# Resize on tvm[frontend=relax] 0.27.0.post1: wrong values on some inputs when rank == 5 and exclude_outside and mode == 'cubic'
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

expected = np.array([[[[[1.958335749, -2.302789334, -3.868338178, 4.76471949, 2.138357499, -0.2005151503, 2.257384418, -3.270258839, -10.21751539, 5.100931093, -11.10709649, -0.558688961, 6.325494011], [7.69921991, 2.419414307, -3.455042504, 9.271481367, -8.175348467, -7.016186407, 8.440817637, 5.786772056, -7.733585571, 8.662909289, 3.348360165, -10.37107344, -16.26394343]], [[1.08580479, 6.229137764, -4.572931167, -6.960284465, -3.909849875, -4.135582369, 5.148865582, 4.887563686, -7.809837249, 0.7535153108, -9.041728612, 1.136990303, 7.103779817], [8.511229215, 0.9075798898, 3.315875458, 12.04298154, -2.380210249, -12.96698667, 1.152932363, 13.17486597, 4.883221438, 4.683571708, 8.681638129, -9.538639599, -18.66306111]], [[0.4959176346, 11.9972703, -5.049281432, -14.88714272, -7.998827818, -6.795941392, 7.103693182, 10.40277742, -6.182091669, -2.185617914, -7.645406831, 2.283378758, 7.629951176], [9.060199832, -0.1145176015, 7.893452332, 13.91669425, 1.537676635, -16.99011113, -3.774147727, 18.16969356, 13.41299603, 1.993283067, 12.28727772, -8.97586068, -20.28501925]], [[0.465588, 12.29384456, -5.073773455, -15.29471002, -8.209066684, -6.932726396, 7.204202586, 10.68634762, -6.098399512, -2.336736371, -7.573613558, 2.34232146, 7.657004799], [9.088425702, -0.1670697601, 8.128812997, 14.01303305, 1.739118685, -17.19696407, -4.027478448, 18.42650759, 13.85156287, 1.854959202, 12.47266526, -8.946924843, -20.36841385]]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[[1, -14, -14, -7, -14, -3, 9, -14, 4, 15, 12], [6, -4, -5, 10, 3, 1, -1, -14, 7, -13, 3], [-6, 1, -13, -8, -1, -3, -8, 10, 5, -15, 1], [6, 7, -7, 8, -13, 3, 12, -15, 10, -1, -13]], [[-2, -7, -14, -9, 12, 14, -1, -15, -12, 9, 12], [-7, 11, -3, -12, -5, -4, 13, -6, -1, -8, 5], [11, 7, -15, 2, 1, 9, -7, -15, -10, -6, 8], [14, 1, 5, 13, -4, -15, 13, 12, 3, 10, -15]]]]], "float32")
y = run(lambda x: op.image.resize3d(x, size=(4, 2, 13), method='cubic', coordinate_transformation_mode='tf_half_pixel_for_nn', cubic_alpha=-0.75, cubic_exclude=1), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0018, equal_nan=True)
sys.exit(0 if right else 1)
