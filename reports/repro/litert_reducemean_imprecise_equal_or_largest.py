# ReduceMean on litert 2.4.1: imprecise on some inputs when pattern in ['equal', 'largest']
# Exits with 0 once this is fixed. Needs numpy and ai-edge-litert.
import sys
import numpy as np
import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

def write_model(find, identifier, operator, inputs, shape, options=None, quantization=None, fed=(0,), dtype=None, more=(), version=1, **fields):
    """A model of one operator, whose inputs are constants but for the numbers in `fed`."""
    def table(kind, **values):
        made = find(kind + 'T')()
        vars(made).update(values)
        return made
    first = (shape, dtype or inputs[fed[0]].dtype.name)
    ports = [*((a.shape, a.dtype.name) for a in inputs), first, *more]
    plain = [([1.0], [0], 0) if kind in ('int8', 'uint8', 'int16') else None for _, kind in ports]
    steps = {n: table('QuantizationParameters', scale=q[0], zeroPoint=q[1], quantizedDimension=q[2]) for n, q in enumerate(plain if quantization is None else quantization) if q}
    numbers, outputs = (list(range(len(inputs))), list(range(len(inputs), len(ports))))
    tensors = [table('Tensor', name=f't{n}', shape=list(map(abs, sizes)), shapeSignature=list(sizes) if -1 in sizes else None, type=getattr(find('TensorType'), kind.upper()), buffer=0 if n in (*fed, *outputs) else n + 1, quantization=steps.get(n)) for n, (sizes, kind) in enumerate(ports)]
    buffers = [table('Buffer'), *(table('Buffer', data=np.frombuffer(a.tobytes(), 'uint8')) for a in inputs)]
    names = {'SAME': 0, 'VALID': 1, 'REFLECT': 0, 'INT64': 4}
    node = table('Operator', inputs=numbers, outputs=outputs)
    if options:
        node.builtinOptionsType = getattr(find('BuiltinOptions'), options)
        node.builtinOptions = table(options, **{k: names.get(v, v) for k, v in fields.items()})
    graph = table('SubGraph', tensors=tensors, inputs=list(fed), outputs=outputs, operators=[node])
    code = getattr(find('BuiltinOperator'), operator)
    short = min(code, 127)
    codes = [table('OperatorCode', builtinCode=code, deprecatedBuiltinCode=short, version=version)]
    model = table('Model', version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())

earlier_models, models = [], []
def run(operator, inputs, *rest, fed=(0,), more=(), **named):
    if earlier_models:
        interpreter = earlier_models.pop(0)
        for n in fed:
            interpreter.resize_tensor_input(n, inputs[n].shape)
    else:
        model = write_model(lambda name: getattr(schema, name), b"TFL3", operator, inputs, *rest, fed=fed, more=more, **named)
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType.AUTO, num_threads=2)
    models.append(interpreter)
    interpreter.allocate_tensors()
    for n in fed:
        interpreter.set_tensor(n, np.array(inputs[n], order="C"))
    interpreter.invoke()
    outputs = [interpreter.get_tensor(len(inputs) + n) for n in range(1 + len(more))]
    return outputs if more else outputs[0]

expected = np.array([[-2.126764666e+38]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[-3.4028235e+38, -8.5070587e+37]], "float32")
y = run('MEAN', [x, np.int32((0, 1))], (1, 1), 'ReducerOptions', keepDims=True)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e+32, equal_nan=True)
sys.exit(0 if right else 1)
