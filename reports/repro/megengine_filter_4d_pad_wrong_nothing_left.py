# Pad on megengine[filter=4d] 1.13.0: wrong values when nothing_left
# Exits with 0 once this is fixed. Needs numpy and megengine.
import ctypes, sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, set_default_device
set_default_device('cpu0')
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

expected = np.array([[[0], [0], [0], [0]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.zeros((1, 1, 0), "float32"))
y = F.nn.pad(x, pad_width=((0, 0), (1, 2), (0, 1))).numpy()
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
