# SpaceToDepth on torch 2.13.0+cpu: wrong shape whenever blocksize >= 2 and empty
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(1)

expected = np.zeros((0, 4, 1, 1))
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.zeros((0, 1, 2, 2), "float32"))
y = F.pixel_unshuffle(x, 2)
y = y.unflatten(1, (1, -1)).transpose(1, 2).flatten(1, 2)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
