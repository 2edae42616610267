# Resize on torch[layout=nhwc] 2.13.0+cpu: wrong values whenever antialias and scaled_to_same_size
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[1.226084576, 2.007362857]]), 2.7e-05),
    'resize_scale=size_ratio': (np.array([[2, 3]]), 1.2e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = torch.tensor(np.array([[1, 2], [3, 4]], "float32"))
x = x[None, None]
x = x.contiguous(memory_format=torch.channels_last)
y = F.interpolate(x, scale_factor=(0.875, 1.25), mode='bicubic', align_corners=False, antialias=True)
y = y[0, 0]
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
