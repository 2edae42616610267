"""`backend:MODULE` has all of ONNX's backend interface, and errors are read for what they are."""

import io

import numpy as np
import pytest

from opconform.engines import engine_name
from opconform_engines import messages

RUN = ("run", "--op", "Relu", "--depth", "smoke", "--budget", 0, "--jobs", 1, "--out", "out")
CLASS = """
    import numpy as np
    from onnx.backend.base import Backend, BackendRep

    class Prepared(BackendRep):
        def __init__(self, device):
            self.device = device

        def run(self, inputs):
            (x,) = inputs
            return [np.where(x < 0, np.zeros_like(x), x) if self.device == "CPU" else x]

    class Mine(Backend):
        @classmethod
        def supports_device(cls, device):
            return device in ("CPU", "CUDA:1")

        @classmethod
        def is_compatible(cls, model, device="CPU"):
            return model.opset_import[0].version > 13

        @classmethod
        def prepare(cls, model, device="CPU"):
            assert cls.is_compatible(model)
            return Prepared(device)
"""


@pytest.mark.parametrize("label", ["backend:m", "backend:m.Mine"])
def test_a_class_is_found_or_named_and_is_asked_what_it_takes(project, label):
    project.write("m.py", CLASS)
    project.opconform(*RUN, "--engine", label)
    found = {(result["opset"] > 13, result["verdict"]) for result in project.results()}
    assert found == {(True, "pass"), (False, "unsupported")}


def test_the_device_reaches_prepare_in_the_script_too(project):
    project.write("m.py", CLASS)
    project.opconform(*RUN, "--engine", "backend:m[device=CUDA:1]")
    finding = next(f for f in project.findings() if f["verdicts"] == ["wrong_value"])
    done = project.python(f"out/{finding['script']}")
    assert (done.returncode, "actual:" in done.stdout) == (1, True)
    project.opconform("expect", "out", "--into", "known")
    (path,) = (project.folder / "known").iterdir()
    assert "engine: backend:m[device=CUDA:1]" in path.read_text()


@pytest.mark.parametrize(
    ("label", "more", "cause"),
    [
        ("backend:m[device=TPU]", "", "no device TPU"),
        ("backend:m.Mien", "", "m has no module or class Mien. Its backends: Mine"),
        ("backend:m.Prepared", "", "m.Prepared has no method prepare"),
        ("backend:m", "\n    class Other(Backend): pass", "backend:m.Mine or backend:m.Other"),
    ],
)
def test_a_backend_that_cannot_start_says_why(project, label, more, cause):
    project.write("m.py", CLASS + more)
    error = project.opconform(*RUN, "--engine", label, status=2).stderr
    assert (cause in error, "pip" in error) == (True, False)


def test_a_class_may_be_named_as_in_an_entry_point():
    assert engine_name.parse("backend:m:Mine").settings == {"module": "m.Mine"}


def raised(action):
    with pytest.raises(Exception) as caught:
        action()
    return caught.value


def wrapped(error, outer):
    outer.__cause__ = error
    return outer


@pytest.mark.parametrize(
    "error",
    [
        raised(lambda: 1 + None),
        raised(lambda: np.float32(1).item() < "a"),
        raised(lambda: np.isnan(np.array(["a"]))),
        raised(lambda: f"{[]:d}"),
        raised(lambda: "%y" % 1),  # noqa: F509
        raised(lambda: {}["unsupported"]),
        raised(lambda: np.unsupported_ops),
        NameError("name 'not_implemented' is not defined"),
        ImportError("cannot import name 'Unsupported'"),
        io.UnsupportedOperation("not implemented"),
        TypeError("unsupported operand type(s) for +: 'numpy.float16' and 'str'"),
        TypeError("f() got an unexpected keyword argument 'allow_unsupported'"),
        wrapped(raised(lambda: 1 + None), RuntimeError("the kernel failed")),
        wrapped(KeyError("unsupported"), RuntimeError("failed: 'unsupported'")),
        RuntimeError("failed: TypeError: unsupported operand type(s) for +"),
    ],
    ids=repr,
)
def test_a_programming_error_is_never_unsupported(error):
    assert not messages.says_unsupported(error)


@pytest.mark.parametrize(
    "error",
    [
        NotImplementedError(),
        RuntimeError("Conv3D is not supported"),
        TypeError("unsupported dtype complex64"),
        wrapped(KeyError("Gelu"), NotImplementedError("Gelu")),
        wrapped(KeyError("Gelu"), ValueError("unsupported operator 'Gelu'")),
        wrapped(RuntimeError("not yet implemented"), RuntimeError("compiling failed")),
    ],
    ids=repr,
)
def test_an_engine_that_says_what_it_lacks_is_believed(error):
    assert messages.says_unsupported(error)
