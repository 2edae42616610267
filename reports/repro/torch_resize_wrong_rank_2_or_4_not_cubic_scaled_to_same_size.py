# Resize on torch 2.13.0+cpu: wrong values whenever rank in [2, 4] and mode != 'cubic' and scaled_to_same_size
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[1, 1, 2, 3, 4, 5, 5], [1, 1, 2, 3, 4, 5, 5]]), 0),
    'resize_scale=size_ratio': (np.array([[1, 1, 2, 3, 4, 5, 6], [7, 7, 8, 9, 10, 11, 12]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = torch.tensor(np.array([[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]], "float32"))
x = x[None, None]
y = F.interpolate(x, scale_factor=(1.125, 1.25), mode='nearest')
y = y[0, 0]
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
