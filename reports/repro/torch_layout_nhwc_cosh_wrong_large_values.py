# Cosh on torch[layout=nhwc] 2.13.0+cpu: wrong values on some inputs when large_values
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[[2.454065096e+38, 2.17164474e+38, 2.773679468e+38, 2.261929393e+38, 1.845471095e+38, 3.009835969e+38], [2.001849606e+38, 2.889323943e+38, 2.084995603e+38, 2.662704264e+38, 1.70142523e+38, 3.266348491e+38], [3.135446247e+38, 3.402793676e+38, 1.922048654e+38, 2.356021493e+38, 2.556247199e+38, 1.771971549e+38]], [[2.454065096e+38, 2.17164474e+38, 2.773679468e+38, 2.261929393e+38, 1.845471095e+38, 3.009835969e+38], [2.001849606e+38, 2.889323943e+38, 2.084995603e+38, 2.662704264e+38, 1.70142523e+38, 3.266348491e+38], [3.135446247e+38, np.inf, 1.922048654e+38, 2.356021493e+38, 2.556247199e+38, 1.771971549e+38]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
x = torch.tensor(np.array([[89.08913, -88.966866, 89.211555, -89.0076, 88.804115, 89.29327], [88.88545, 89.2524, -88.92615, 89.17072, -88.72285, -89.37505], [89.33415, -89.41598, 88.84477, 89.048355, 89.12992, -88.76347]], "float32"))
y = torch.cosh(x)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(3.9e+33, 1e300), True) | np.isinf(3.9e+33)).any(0).all()
sys.exit(0 if right else 1)
