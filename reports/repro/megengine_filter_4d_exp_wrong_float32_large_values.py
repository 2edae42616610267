# Exp on megengine[filter=4d] 1.13.0: wrong values on some inputs when dtype == 'float32' and large_values
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([[5.813157944e+37, 2.938757581e-39, 3.30986126e-39, 9.280049483e+37, 2.382942301e+38, 8.253972816e+37], [1.361929547e-38, 9.582809809e-39, 1.880652444e+38, 1.932873517e-38, 1.320148928e+38, 2.171447896e-38], [5.983972338e-39, 2.682977791e+38, 8.52059183e-39, 6.532718578e+37, 4.72415084e-39, 6.733147301e-39]])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([[86.95577, -88.72283, -88.60391, 87.423515, 88.36657, 87.30634], [-87.18933, -87.54085, 88.12985, -86.839226, 87.77598, -86.72284], [-88.011734, 88.48516, -87.65833, 87.07247, -88.24813, -87.893776]], "float32"))
y = F.exp(x).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3e+33, equal_nan=True)
sys.exit(0 if right else 1)
