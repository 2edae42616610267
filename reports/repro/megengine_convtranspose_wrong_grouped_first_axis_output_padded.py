# ConvTranspose on megengine 1.13.0: wrong shape whenever grouped and first_axis_output_padded
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[22], [28], [0]], [[139], [154], [0]], [[364], [388], [0]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]], [[9]]]], "float32"))
w = Tensor(np.array([[[[1], [2]]], [[[3], [4]]], [[[5], [6]]], [[[7], [8]]], [[[9], [10]]], [[[11], [12]]], [[[13], [14]]], [[[15], [16]]], [[[17], [18]]]], "float32"))
w = w.reshape(3, 3, 1, 2, 1)
y = F.conv_transpose2d(x, w, stride=(2, 2), padding=(0, 0), dilation=(1, 1), groups=3, output_padding=(1, 0)).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00024, equal_nan=True)
sys.exit(0 if right else 1)
