# ArgMax on megengine[filter=4d] 1.13.0: wrong values in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

for _ in range(100):  # The fault comes and goes.
    expected = np.array([1, 0])
    print("expected:", expected.tolist(), flush=True)
    x = Tensor(np.array([[2, 2], [3, 1], [3, 1], [3, 2]], "uint16"))
    y = F.argmax(x, axis=-2, keepdims=False).numpy()
    y = y.astype("int64")
    actual = y
    _full_sync()  # It raises any error that waits in the queue.
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
    if not right:
        sys.exit(1)
sys.exit(0)
