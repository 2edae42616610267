# ConvTranspose on megengine 1.13.0: refused whenever negative_total_pad and grouped
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'same_shortfall=at_end': (np.array([[[1, 0], [4, 0]]]), 1.3e-06),
    'same_shortfall=split_floor': (np.array([[[0, 1], [0, 4]]]), 1.3e-06),
    'same_shortfall=omitted': (np.array([[[1], [4]]]), 1.3e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = Tensor(np.array([[[1], [2]]], "float32"))
w = Tensor(np.array([[[1]], [[2]]], "float32"))
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
w = w.reshape(2, 1, 1, 1, 1)
y = F.conv_transpose2d(x, w, stride=(2, 1), padding=(0, 0), dilation=(1, 1), groups=2, output_padding=(1, 0)).numpy()
y = y[:, :, :, 0]
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
