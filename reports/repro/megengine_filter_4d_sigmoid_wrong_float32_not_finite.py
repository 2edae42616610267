# Sigmoid on megengine[filter=4d] 1.13.0: wrong values whenever dtype == 'float32' and not finite
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[[[[0.5, 1.125351621e-07], [0, 2.789468092e-10]], [[0.9933071491, np.nan], [0, np.nan]], [[0.9999999992, 1], [1, 1]]]], [[[[1.522997951e-08, 0.9999996941], [0.2689414214, np.nan]], [[0.002472623157, np.nan], [0, 0.5]], [[0.9999999586, 2.260324298e-06], [np.nan, 0.5]]]]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[-0.0, -16], [-np.inf, -22]], [[5, np.nan], [-np.inf, np.nan]], [[21, np.inf], [np.inf, np.inf]]]], [[[[-18, 15], [-1, np.nan]], [[-6, np.nan], [-np.inf, -0.0]], [[17, -13], [np.nan, -0.0]]]]], "float32"))
y = F.sigmoid(x).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-07, equal_nan=True)
sys.exit(0 if right else 1)
