# QLinearMatMul on torch[layout=nhwc] 2.13.0+cpu: imprecise with fixed sizes in the model, when dyadic_scale (in some cases)
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[-7, -7], [-6, -6]])
print("expected:", expected.tolist(), flush=True)
a = torch.tensor(np.array([1], "int8"))
b = torch.tensor(np.array([[[1, 2]], [[3, 4]]], "int8"))
a = (a.to(torch.int16) + 128).to(torch.uint8)
a = torch._make_per_tensor_quantized_tensor(a, scale=0.5, zero_point=128)
b = (b.to(torch.int16) + 128).to(torch.uint8)
b = torch._make_per_tensor_quantized_tensor(b, scale=0.25, zero_point=128)
y = torch.ops.quantized.matmul(a, b, scale=0.5, zero_point=121).int_repr()
y = (y.to(torch.int16) + -128).to(torch.int8)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
