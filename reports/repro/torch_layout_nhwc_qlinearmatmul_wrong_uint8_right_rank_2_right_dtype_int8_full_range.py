# QLinearMatMul on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when dtype == 'uint8' and right_rank == 2 and right_dtype == 'int8' and full_range
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[124, 123]])
print("expected:", expected.tolist(), flush=True)
a = torch.tensor(np.array([[41, 61, 193, 233, 233]], "uint8"))
b = torch.tensor(np.array([[-109, 34], [19, -64], [83, 83], [106, -53], [-105, 69]], "int8"))
a = torch._make_per_tensor_quantized_tensor(a, scale=0.019999999552965164, zero_point=125)
b = b.T.contiguous()
b = torch._make_per_tensor_quantized_tensor(b, scale=0.029999999329447746, zero_point=0)
y = torch.ao.nn.quantized.functional.linear(a, b, scale=2.4576001167297363, zero_point=121).int_repr()
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
