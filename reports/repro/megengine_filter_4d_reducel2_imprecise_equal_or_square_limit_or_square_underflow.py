# ReduceL2 on megengine[filter=4d] 1.13.0: imprecise on some inputs when pattern in ['equal', 'square_limit', 'square_underflow']
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([1.871696033e-23])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([-1.871696e-23], "float32"))
y = F.norm(x, ord=2, axis=0, keepdims=True).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7e-29, equal_nan=True)
sys.exit(0 if right else 1)
