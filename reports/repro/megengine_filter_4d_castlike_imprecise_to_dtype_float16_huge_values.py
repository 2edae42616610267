# CastLike on megengine[filter=4d] 1.13.0: imprecise on some inputs when to_dtype == 'float16' and huge_values
# Exits with 0 once this is fixed. Needs numpy and megengine.
import sys
import numpy as np
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

expected = np.array([-15280, 27232])
print("expected:", expected.tolist(), flush=True)
x = Tensor(np.array([-15284, 27230], "int16"))
y = x.astype('float16').numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
