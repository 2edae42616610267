# GlobalAveragePool on torch 2.13.0+cpu: imprecise whenever dtype == 'float32' and pattern == 'largest'
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[[-2.126764666e+38]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[-8.5070587e+37, -3.4028235e+38]]], "float32"))
y = F.adaptive_avg_pool1d(x, 1)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e+32, equal_nan=True)
sys.exit(0 if right else 1)
