# QLinearConv on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when full_range
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[[[127]], [[127]], [[-128]]]])
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[[[-66]]]], "int8"))
w = torch.tensor(np.array([[[[-41]]], [[[-6]]], [[[100]]]], "int8"))
x = (x.to(torch.int16) + 128).to(torch.uint8)
x = x.contiguous(memory_format=torch.channels_last)
x = torch._make_per_tensor_quantized_tensor(x, scale=0.4000000059604645, zero_point=128)
w = torch._make_per_tensor_quantized_tensor(w, scale=0.30000001192092896, zero_point=0)
b = None
y = torch.ao.nn.quantized.functional.conv2d(x, w, b, scale=0.0, zero_point=128).int_repr()
y = (y.to(torch.int16) + -128).to(torch.int8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
