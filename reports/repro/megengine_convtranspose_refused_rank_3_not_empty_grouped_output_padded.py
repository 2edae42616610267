# ConvTranspose on megengine 1.13.0: refused when rank == 3 and not empty and grouped and output_padded
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')

expected = np.array([[[[[1, 0, 2, 0], [3, 0, 4, 0]], [[5, 0, 6, 0], [7, 0, 8, 0]]], [[[18, 0, 20, 0], [22, 0, 24, 0]], [[26, 0, 28, 0], [30, 0, 32, 0]]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[1, 2], [3, 4]], [[5, 6], [7, 8]]], [[[9, 10], [11, 12]], [[13, 14], [15, 16]]]]], "float32"))
w = Tensor(np.array([[[[[1]]]], [[[[2]]]]], "float32"))
w = w.reshape(2, 1, 1, 1, 1, 1)
y = F.conv_transpose3d(x, w, stride=(1, 1, 2), padding=(0, 0, 0), dilation=(1, 1, 1), groups=2, output_padding=(0, 0, 1)).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
