# Resize on tvm 0.27.0.post1: wrong values whenever rank == 5 and exclude_outside and not whole_scales
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[[-14, 12, 9, -6], [-5, -6, 13, -11], [5, -3, -9, -9], [-14, 8, 14, -4], [-14, 10, 5, 9], [-5, -4, -13, -15]], [[-1, -1, -4, -13], [14, -3, -12, -4], [1, -5, -5, -12], [-12, -15, 11, -11], [-15, 9, 7, -11], [-1, -7, -14, 10]]]]], "float32")
scales = np.array([1, 1, 2, 0.5, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,2,6,4] X) => (float[?,?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel", cubic_coeff_a=-1.25, exclude_outside=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[[-21.08984166, -11.77099004, -3.813989326, 14.25395904, 21.32655671, 12.71384842, -1.421777742, -15.20356751], [-4.029989919, 0.4317547021, 5.19658188, 6.619203629, 3.08577999, -3.823614748, -5.958022988, -8.710303395], [-11.9868521, -6.158558945, 0.01800300479, 1.545952076, -4.106408702, -7.221648324, -4.889828152, -3.081699806]], [[-8.554192003, -4.654587911, -1.295298264, 6.319605887, 9.620803421, 3.609108887, -4.314957952, -12.2135331], [-4.580828591, -3.706073045, -3.106208618, 0.1384918599, 2.739385291, -1.280430397, -6.695869386, -12.11087593], [-11.18149162, -5.500786522, 0.5298939698, 1.855353821, -3.898414781, -6.262629824, -3.287144403, -0.8010329644]], [[2.781742134, 1.780743968, 0.9823432429, -0.855395583, -0.9646589949, -4.624267958, -6.931248387, -9.509657831], [-5.078949635, -7.447892902, -10.6143864, -5.721987954, 2.426142053, 1.019360287, -7.363100714, -15.18599907], [-10.4532076, -4.905965745, 0.9927947706, 2.13514449, -3.710326773, -5.395393513, -1.837844373, 1.261364263]], [[15.31739179, 8.897146101, 3.501034304, -8.789748733, -12.67041228, -13.72900749, -9.824428597, -6.519623422], [-5.629788306, -11.58572065, -18.9171769, -12.20269972, 2.079747354, 3.562544638, -8.100947112, -18.58657161], [-9.647847119, -4.248193322, 1.504685736, 2.444546235, -3.502332852, -4.436375013, -0.2351606241, 3.542031105]]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0019, equal_nan=True)
sys.exit(0 if right else 1)
