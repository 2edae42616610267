# Mod on torch 2.13.0+cpu: wrong values on some inputs when dtype == 'float32' and large_values and not broadcasts
# Exits with 0 once this is fixed. Needs numpy and torch.
import sys
import numpy as np
import torch
torch.set_num_threads(2)

expected = np.array([[[0.03016710281, -0.274473846, 0.2219814062, -0.1685983241, -0.6576254368, -0.03495568037], [0.08606612682, -0.8638560772, 0.2639205456, 0.08028316498, 1.720761299, 0.338454783], [-1.422799706, 0.2974811792, -0.05101656914, 0.5892378688, 0.1024024785, 0.6927599907]], [[-1.80634892, 0.09235918522, -0.03972023726, 0.1215811372, 0.1357191205, 0.2989036739], [-1.005723238, 0.1891716719, -0.3159294128, -0.544223249, -0.09304046631, -0.207893014], [0.4788486958, -0.671459198, 1.941680431, -0.3316025734, -0.1825094819, -0.2661094666]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
x0 = torch.tensor(np.array([[-1.0014056e+38, 2.6643639e+38, 1.6334347e+38, 2.2634086e+38, -9.229851e+37, -2.4557167e+38], [1.7722177e+38, 3.136347e+38, 1.3876221e+38, -2.8907387e+38, 1.9227923e+38, -1.5055199e+38], [1.0864889e+38, -3.4028235e+38, -1.1788013e+38, 8.5070587e+37, 1.2789568e+38, 2.0861602e+38]], "float32"))
x1 = torch.tensor(np.array([[1.836516, -0.36683303, 0.26170164, -0.29017946, -0.79334456, -0.33385935], [1.0917894, -1.0530277, 0.57984996, 0.6245064, 1.8138018, 0.5463478], [-1.9016484, 0.9689404, -1.992697, 0.92084044, 0.28491196, 0.95886946]], "float32"))
y = torch.remainder(x0, x1)
actual = y.numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(1.3e+32, 1e300), True) | np.isinf(1.3e+32)).any(0).all()
sys.exit(0 if right else 1)
