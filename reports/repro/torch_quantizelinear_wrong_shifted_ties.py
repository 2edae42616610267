# QuantizeLinear on torch 2.13.0+cpu: wrong values on some inputs when shifted and ties
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([3, 2])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([3.5, 3], "float32"))
y = torch.quantize_per_tensor(x, scale=1.0, zero_point=-1, dtype=torch.qint8).int_repr()
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
