# Resize on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: wrong values whenever rank == 4 and outer_axes and not channels_last and not from_one and cropped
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

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi, resize_scale=given': (np.array([[[[1, 1, 1, 2, 2, 2, 2, 2], [3, 3, 3, 4, 4, 4, 4, 4]], [[1, 1, 1, 2, 2, 2, 2, 2], [3, 3, 3, 4, 4, 4, 4, 4]], [[1, 1, 1, 2, 2, 2, 2, 2], [3, 3, 3, 4, 4, 4, 4, 4]], [[7, 7, 7, 8, 8, 8, 8, 8], [9, 9, 9, 10, 10, 10, 10, 10]], [[7, 7, 7, 8, 8, 8, 8, 8], [9, 9, 9, 10, 10, 10, 10, 10]], [[7, 7, 7, 8, 8, 8, 8, 8], [9, 9, 9, 10, 10, 10, 10, 10]]]]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[3, 3, 4, 4, 4]], [[3, 3, 4, 4, 4]], [[9, 9, 10, 10, 10]], [[9, 9, 10, 10, 10]], [[9, 9, 10, 10, 10]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = np.array([[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]]], "float32")
x = x.reshape(1, 1, 2, 3, 2)
x = x.transpose(0, 2, 3, 4, 1)
y = run(lambda x: op.image.resize3d(x, size=(6, 2, 8), layout='NDHWC', method='nearest_neighbor', coordinate_transformation_mode='tf_crop_and_resize', rounding_method='round_prefer_floor', roi=(0.125, 0.0, 0.25, 1.0, 0.75, 0.875)), x)
y = y.transpose(0, 4, 1, 2, 3)
y = y[0, :, :, :, :]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
