# MaxPool on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when rank == 3 and indices and lowest_wins
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = np.array([[[[[0]], [[1]]], [[[2]], [[3]]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[[0]], [[0]]], [[[0]], [[0]]]]], "uint8"))
x = x.contiguous(memory_format=torch.channels_last_3d)
y, indices = F.max_pool3d(x, kernel_size=(1, 1, 1), stride=(1, 1, 1), return_indices=True)
indices = indices + torch.arange(2).reshape(1, 2, 1, 1, 1) * 2
actual = indices.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
