# ConvTranspose on megengine 1.13.0: wrong shape on some inputs when rank == 2 and output_padded and not first_axis_output_padded
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[1, 0]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[1]]]], "float32"))
w = Tensor(np.array([[[[1]]]], "float32"))
y = F.conv_transpose2d(x, w, stride=(1, 2), padding=(0, 0), dilation=(1, 1), output_padding=(0, 1)).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
