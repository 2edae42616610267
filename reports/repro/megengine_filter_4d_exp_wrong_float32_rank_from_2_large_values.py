# Exp on megengine[filter=4d] 1.13.0: wrong values whenever dtype == 'float32' and rank >= 2 and large_values
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('cpu0')

expected = np.array([[[[[[1.338334719e+42, 1.765016886e+51], [2.648912213e+10, 8.659340042e+16]], [[3.532628572e-24, 24154952.75], [4.797813327e+51, 7.984904246e-30]]]], [[[[1.651636255e+38, 1.586013452e+15], [3.625140919e-34, 8886110.521]], [[3.442477108e-14, 1.080639278e-30], [5.540622384e+34, 1.540088285e-51]]]]], [[[[[np.inf, np.inf], [2.648912213e+10, 8.659340042e+16]], [[3.532628572e-24, 24154952.75], [np.inf, 7.984904246e-30]]]], [[[[1.651636255e+38, 1.586013452e+15], [3.625140919e-34, 8886110.521]], [[3.442477108e-14, 1.080639278e-30], [5.540622384e+34, 1.540088285e-51]]]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[[[[97, 118], [24, 39]], [[-54, 17], [119, -67]]]], [[[[88, 35], [-77, 16]], [[-31, -69], [80, -117]]]]], "float32"))
y = F.exp(x).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(7.2e+46, 1e300), True) | np.isinf(7.2e+46)).any(0).all()
sys.exit(0 if right else 1)
