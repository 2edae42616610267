# QLinearMatMul on litert 2.4.1: imprecise on some inputs when right_rank != 2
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

expected = np.array([[[128, 106, 133, 123, 141], [150, 90, 122, 148, 129], [93, 152, 126, 93, 121]], [[131, 101, 122, 99, 120], [114, 93, 100, 102, 96], [135, 146, 147, 136, 151]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[84, 87], [49, 112], [85, 15]], "uint8")
w = np.array([[[37, 64, 106, 20, 119], [115, 0, 76, 107, 94]], [[111, 41, 107, 19, 104], [60, 0, 30, 12, 21]]], "uint8")
x = (x.astype("int16") - 128).astype("int8")
w = (w.astype("int16") - 128).astype("int8")
y = run('BATCH_MATMUL', [x, w], (2, 3, 5), 'BatchMatMulOptions', fed=(0, 1), quantization=(((0.029999999329447746,), (-66,), 0), ((0.05000000074505806,), (-63,), 0), ((0.15360000729560852,), (-6,), 0)))
y = (y.astype("int16") + 128).astype("uint8")
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
