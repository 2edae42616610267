# ConvTranspose on megengine 1.13.0: refused on some inputs when grouped and output_padded
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[[1, 2], [0, 0], [3, 4], [0, 0]], [[5, 6], [0, 0], [7, 8], [0, 0]]], [[[18, 20], [0, 0], [22, 24], [0, 0]], [[26, 28], [0, 0], [30, 32], [0, 0]]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[1, 2], [3, 4]], [[5, 6], [7, 8]]], [[[9, 10], [11, 12]], [[13, 14], [15, 16]]]]], "float32"))
w = Tensor(np.array([[[[[1]]]], [[[[2]]]]], "float32"))
w = w.reshape(2, 1, 1, 1, 1, 1)
y = F.conv_transpose3d(x, w, stride=(1, 2, 1), padding=(0, 0, 0), dilation=(1, 1, 1), groups=2, output_padding=(0, 1, 0)).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
