# ConvTranspose on megengine 1.13.0: wrong shape when strided and empty and grouped
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'same_shortfall=at_end': (np.zeros((0, 2, 2)), 0),
    'same_shortfall=omitted': (np.zeros((0, 2, 1)), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = Tensor(np.zeros((0, 2, 1), "float32"))
w = Tensor(np.array([[[1]], [[2]]], "float32"))
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
w = w.reshape(2, 1, 1, 1, 1)
y = F.conv_transpose2d(x, w, stride=(2, 1), padding=(0, 0), dilation=(1, 1), groups=2, output_padding=(1, 0)).numpy()
y = y[:, :, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
