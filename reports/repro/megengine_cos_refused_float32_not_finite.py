# Cos on megengine 1.13.0: refused whenever dtype == 'float32' and not finite
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([np.nan, np.nan, np.nan])
atol = np.array([np.inf, 0, np.inf])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([-np.inf, np.nan, np.inf], "float32"))
y = F.cos(x).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
