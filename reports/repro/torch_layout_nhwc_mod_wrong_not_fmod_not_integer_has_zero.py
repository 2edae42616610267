# Mod on torch[layout=nhwc] 2.13.0+cpu: wrong values when not fmod and not integer and has_zero
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(1)

expected = np.array(0)
atol = np.array(2.4e-38)
print("expected:", expected.tolist(), flush=True)
x0 = torch.tensor(np.array(-0.0, "float32"))
x1 = torch.tensor(np.array(1, "float32"))
y = torch.remainder(x0, x1)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True) and (np.signbit(actual) == np.signbit(expected)).ravel()[[0]].all()
sys.exit(0 if right else 1)
