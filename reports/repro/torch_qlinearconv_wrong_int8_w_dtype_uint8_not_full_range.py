# QLinearConv on torch 2.13.0+cpu: wrong values on some inputs when dtype == 'int8' and w_dtype == 'uint8' and not full_range
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[[-7, -7]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[1, 2, 3]]], "int8"))
w = torch.tensor(np.array([[[1, 2]]], "uint8"))
x = (x.to(torch.int16) + 128).to(torch.uint8)
w = (w.to(torch.int16) + -128).to(torch.int8)
x = torch._make_per_tensor_quantized_tensor(x, scale=0.4000000059604645, zero_point=128)
w = torch._make_per_tensor_quantized_tensor(w, scale=0.15000000596046448, zero_point=-128)
b = None
y = torch.ao.nn.quantized.functional.conv1d(x, w, b, scale=1.600000023841858, zero_point=121).int_repr()
y = (y.to(torch.int16) + -128).to(torch.int8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
