# DepthToSpace on tvm[frontend=relax] 0.27.0.post1: refused always
# Exits with 0 once this is fixed. Needs numpy and apache-tvm.
import os, sys
import numpy as np
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax import op

earlier_models, models = [], []
def run(function, *arrays):
    variables = [relax.Var(f"v{n}", relax.TensorType(a.shape, a.dtype.name)) for n, a in enumerate(arrays)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    models.append(machine := earlier_models.pop(0) if earlier_models else relax.VirtualMachine(tvm.compile(builder.get(), target="llvm"), tvm.cpu()))
    return machine["main"](*map(tvm.runtime.tensor, arrays)).numpy()

expected = np.array([[[[1]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[1]]]], "float32")
x = x.reshape(1, 1, 1, 1, 1).transpose(0, 2, 1, 3, 4).reshape(1, 1, 1, 1)
y = run(lambda x: op.nn.pixel_shuffle(x, 1), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
