# Compress on megengine[filter=4d] 1.13.0: refused on some inputs when dtype == 'uint16' and not empty
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([1], "uint16"))
mask = Tensor(np.array([True], "bool"))
y = F.cond_take(mask.reshape(x.shape), x)[0].numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
