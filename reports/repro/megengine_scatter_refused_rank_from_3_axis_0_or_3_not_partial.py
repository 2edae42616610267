# Scatter on megengine 1.13.0: refused when rank >= 3 and axis in [0, 3] and not partial
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[[-0.5539050698280334, -1.420667052268982, 0.6515585780143738], [1.5811543464660645, 1.5447540283203125, 0.9084166288375854]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[-0.37419325, 1.4604486, -1.1311218], [-0.9242149, 0.3123367, 1.341228]]], "float32"))
updates = Tensor(np.array([[[-0.55390507, -1.420667, 0.6515586], [1.5811543, 1.544754, 0.9084166]]], "float32"))
indices = Tensor(np.array([[[0, 0, 0], [0, 0, 0]]], "int32"))
y = F.scatter(x, 0, indices, updates).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
