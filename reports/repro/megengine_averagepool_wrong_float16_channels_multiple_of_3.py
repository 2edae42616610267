# AveragePool on megengine 1.13.0: wrong values where the number of channels is a multiple of 3, when dtype == 'float16' (in some cases)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import ctypes, sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

expected = np.array([[[[5]], [[14]], [[23]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[10, 11, 12], [13, 14, 15], [16, 17, 18]], [[19, 20, 21], [22, 23, 24], [25, 26, 27]]]], "float16"))
y = F.avg_pool2d(x, kernel_size=(3, 3), stride=(1, 1), mode='average').numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.15, equal_nan=True)
sys.exit(0 if right else 1)
