# Resize on torch 2.13.0+cpu: wrong values whenever mode == 'linear' and scaled_to_same_size
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
import torch.nn.functional as F
torch.set_num_threads(2)

# Here the engine takes one reading of the ONNX text,
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'given': (np.array([1, 1.7]), 2.8e-06),
    'size_ratio': (np.array([1, 2]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = torch.tensor(np.array([1, 2], "float32"))
x = x[None, None]
y = F.interpolate(x, scale_factor=(1.25,), mode='linear', align_corners=False)
y = y[0, 0]
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}

# and here another. It must keep to one.
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'given': (np.array([1.409090889]), 2.6e-06),
    'size_ratio': (np.array([1.5]), 2.7e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
x = torch.tensor(np.array([1, 2], "float32"))
x = x[None, None]
y = F.interpolate(x, scale_factor=(0.550000011920929,), mode='linear', align_corners=False)
y = y[0, 0]
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
