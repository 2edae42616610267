# Resize on megengine[filter=4d] 1.13.0: refused where the number of output cells along the last resized axis is 1, when coordinate_transformation_mode == 'align_corners'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([1], "float32"))
x = x.reshape(1, 1, 1)
y = F.vision.interpolate(x, size=1, mode='linear', align_corners=True).numpy()
y = y[0, 0, :]
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
