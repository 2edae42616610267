# DynamicQuantizeLinear on torch 2.13.0+cpu: wrong values whenever ties
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[0, 255, 5]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[-5, 250, 0.5]], "float32"))
q = torch.quantize_per_tensor_dynamic(x, torch.quint8, reduce_range=False)
y = q.int_repr()
scale = torch.tensor(q.q_scale())
zero = torch.tensor(q.q_zero_point(), dtype=torch.uint8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
