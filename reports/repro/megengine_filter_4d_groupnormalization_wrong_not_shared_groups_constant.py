# GroupNormalization on megengine[filter=4d] 1.13.0: wrong values on some inputs when not shared_groups and pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[[0.9695231318]]], [[[0.9695231318]]], [[[0.9695231318]]], [[[0.9695231318]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[3.1e+09]]], [[[3.4875e+09]]], [[[3.875e+09]]], [[[4.2625e+09]]]], "float32"))
scale = Tensor(np.array([-0.31630635], "float32"))
b = Tensor(np.array([0.96952313], "float32"))
y = F.group_norm(x, 1, True, scale, b, eps=1e-05).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.65, equal_nan=True)
sys.exit(0 if right else 1)
