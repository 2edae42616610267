# tico 0.3.0: eliminate-transpose-bounded-layout-region emits what this backend cannot run: onert is wrong on its result: 23 of 24 values differ; at (0, 0, 0, 3) expected 14, got -21
# Exits with 0 once this is fixed. Needs tico, numpy and circle-schema, with onert.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from circle_schema import circle
from onert.native.libnnfw_api_pybind import prepare_config
from pathlib import Path
from typing import Any
import base64
import contextlib
import copy
import flatbuffers
import functools
import importlib
import importlib.util
import io
import numpy as np
import onert
import tempfile

def command_line():
    """tico/__init__.py loads PyTorch, which the Circle passes do not use, so it is not run."""
    if 'tico' not in sys.modules and (package := importlib.util.find_spec('tico')):
        sys.modules['tico'] = importlib.util.module_from_spec(package)
    return importlib.import_module('tico.circle.cli.main')

def optimize(model, passes):
    if not passes:
        return model
    chosen = ['--preset', 'o1'] if passes == ['o1'] else ['--passes', ','.join(passes)]
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()) as said:
        source, target = (Path(folder, 'in.circle'), Path(folder, 'out.circle'))
        source.write_bytes(model)
        if command_line().main(['optimize', str(source), *chosen, '-o', str(target)]):
            raise RuntimeError(said.getvalue())
        return target.read_bytes()

def needed_operators(graph, outputs):
    needed, found = (set(outputs), [])
    for node in reversed(graph.operators or []):
        if not needed.isdisjoint(node.outputs):
            needed.update(node.inputs)
            found.append(node)
    return found[::-1]

@functools.lru_cache(maxsize=4)
def unpacked(model):
    """Callers share the result, so one that changes it makes a copy."""
    if model[4:8] != b'CIR0':
        raise ValueError('it is no Circle model')
    return circle.Model.ModelT.InitFromPackedBuf(model, 0)

def prepared(model, outputs=None):
    """A session for the model as it is, or for just what these tensors need."""
    if outputs is not None:
        whole, builder = (copy.copy(unpacked(model)), flatbuffers.Builder())
        graph = copy.copy(whole.subgraphs[0])
        whole.subgraphs = [graph, *whole.subgraphs[1:]]
        graph.outputs, graph.operators = (outputs, needed_operators(graph, outputs))
        builder.Finish(whole.Pack(builder), b'CIR0')
        model = bytes(builder.Output())
    with tempfile.NamedTemporaryFile(prefix='case-', suffix='.circle', buffering=0) as file:
        file.write(model)
        session = onert.infer.session(file.name, 'cpu')
    session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
    session.prepare()
    return session

@functools.cache
def names_in(enumeration):
    members = vars(getattr(getattr(circle, enumeration), enumeration))
    return {value: name for name, value in members.items() if isinstance(value, int)}

def tensor_types(graph, numbers):
    """By name. Where tensors share one, the later ones get their number too."""
    found: dict[str, Any] = {}
    for number in numbers:
        tensor = graph.tensors[number]
        name = (tensor.name or b'').decode(errors='replace')
        shape = [] if tensor.shape is None else [int(size) for size in tensor.shape]
        kind = (names_in('TensorType')[tensor.type].lower(), shape)
        found[f'{name}#{number}' if name in found else name] = kind
    return found

def signature(model):
    graph = unpacked(model).subgraphs[0]
    inputs = () if graph.inputs is None else graph.inputs
    return {'inputs': tensor_types(graph, inputs), 'outputs': tensor_types(graph, graph.outputs)}

def computed(model, feeds, outputs):
    session, ports = (prepared(model, outputs), signature(model))
    arrays = [np.ascontiguousarray(feeds[name]) for name in ports['inputs']]
    for number, array in enumerate(arrays):
        session.set_input(number, array)
    session.run()
    return [session.get_output(n).copy() for n in range(len(outputs or ports['outputs']))]

def run_as_it_is(model, feeds):
    return (computed(model, feeds, None), {})

model = base64.b64decode(
    "GAAAAENJUjAAAA4AEAAAAAwACAAAAAQADgAAAAwAAABcAAAAaAIAAAMAAABMAAAALAAAAAQAAADi////BAAAABAAAAAAAAAAAgAAAAMAAAABAAAAAAAGAAgA"
    "BAAGAAAABAAAABAAAAAAAAAAAwAAAAEAAAACAAAANP///wEAAAAUAAAAAAAOABgAFAAQAAwACAAEAA4AAAAUAAAAHAAAAMAAAADEAAAAyAAAAAQAAABtYWlu"
    "AAAAAAMAAAB0AAAAQAAAAAQAAACm////EAAAAAAAABoMAAAAEAAAAJj///8BAAAABQAAAAIAAAADAAAABAAAAAAACgAQAAwACAAEAAoAAAAMAAAAEAAAAAEA"
    "AAABAAAAAwAAAAEAAAACAAAAAAAOABQAAAAQAAwACwAEAA4AAAAUAAAAAAAAGhAAAAAUAAAABAAEAAQAAAABAAAAAgAAAAIAAAAAAAAAAQAAAAEAAAAFAAAA"
    "AQAAAAAAAAAGAAAA8AAAALwAAACEAAAAWAAAADAAAAAEAAAANP///wgAAAAMAAAAAQAAAHkAAAAEAAAAAQAAAAIAAAADAAAABAAAAIz///8QAAAAAgAAAAAA"
    "AAIMAAAAAwAAAHQ6NAABAAAABAAAAID///8IAAAADAAAAAMAAAB0OjMABAAAAAEAAAAEAAAAAgAAAAMAAACo////CAAAAAwAAAADAAAAdDoyAAQAAAABAAAA"
    "BAAAAAIAAAADAAAADAAUABAADwAIAAQADAAAABAAAAABAAAAAAAAAgwAAAADAAAAdDoxAAEAAAAEAAAADAAMAAgAAAAAAAQADAAAAAgAAAAMAAAAAQAAAHgA"
    "AAAEAAAAAQAAAAIAAAADAAAABAAAAAIAAAAgAAAABAAAAPT///8TAAAAAAAAEwwADAALAAAAAAAEAAwAAAAnAAAAAAAAJw=="
)
feeds = {
    'x': np.array([[[[-23, -19, -22, 14], [-2, 5, 1, -18], [-10, 12, -6, -8]], [[-21, 13, 17, 4], [24, 3, -9, 15], [20, -11, 16, 7]]]], "float32"),
}

before = run_as_it_is(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['eliminate-transpose-bounded-layout-region'])
after = run_as_it_is(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
