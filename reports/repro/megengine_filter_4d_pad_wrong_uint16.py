# Pad on megengine[filter=4d] 1.13.0: wrong values whenever dtype == 'uint16'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import ctypes, sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([1], "uint16"))
y = F.nn.pad(x, pad_width=((0, 0),)).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
