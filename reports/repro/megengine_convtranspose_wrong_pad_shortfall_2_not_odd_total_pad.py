# ConvTranspose on megengine 1.13.0: wrong shape whenever pad_shortfall == 2 and not odd_total_pad
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'output_shape_excess=at_end': (np.array([[[[1, 0, 0]]]]), 3.1e-07),
    'output_shape_excess=split_floor': (np.array([[[[0, 1, 0]]]]), 3.1e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = Tensor(np.array([[[[1]]]], "float32"))
w = Tensor(np.array([[[[1]]]], "float32"))
y = F.conv_transpose2d(x, w, stride=(1, 3), padding=(0, 0), dilation=(1, 1), output_padding=(0, 2)).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
