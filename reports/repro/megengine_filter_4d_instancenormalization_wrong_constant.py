# InstanceNormalization on megengine[filter=4d] 1.13.0: wrong values on some inputs when pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[[-1.049442649], [1.576542377]]])
atol = np.array([[[3.5], [0.57]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[3.1e+09], [3.4875e+09]]], "float32"))
scale = Tensor(np.array([-1.6824095, -0.27126038], "float32"))
b = Tensor(np.array([-1.0494426, 1.5765424], "float32"))
x = x.reshape((1, 2, 1, 1))
y = F.instance_norm(x, True, scale, b, eps=1e-05).numpy()
y = y.reshape((1, 2, 1))
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
