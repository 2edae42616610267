"""The setting `threads`, and large messages on the wire."""

import socket

import onnxruntime
import pytest

from opconform.engines.engine_name import plain_label, read
from opconform.model.result import Engine
from opconform.scripts import script
from opconform_engines import onnx_runtime, wire
from opconform_engines.adapter import Request
from test_verdicts import one_node


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("torch", "set_num_threads(3)"),
        ("onnxruntime", "intra_op_num_threads = 3"),
        ("openvino", '"INFERENCE_NUM_THREADS": 3'),
        ("opencv", "setNumThreads(3)"),
        ("litert", "num_threads=3"),
        ("onert", 'NUM_THREADS="3"'),
        ("tvm", 'TVM_NUM_THREADS="3"'),
        ("megengine", "multithread3:0"),
    ],
)
def test_a_script_has_the_threads_of_its_engine(name, line):
    assert read(name).settings["threads"] == "2"
    reads_onnx = name in ("onnxruntime", "openvino", "opencv", "tvm")
    engine = Engine(name, name, "1", read(f"{name}[threads=3]").settings, reads_onnx)
    assert line in script.example_script(one_node(), engine, "a title")


def test_onnx_runtime_gets_its_threads(monkeypatch):
    def session(model, options, **rest):
        raise RuntimeError(f"{options.intra_op_num_threads} threads")

    monkeypatch.setattr(onnxruntime, "InferenceSession", session)
    with pytest.raises(Exception, match="3 threads"):
        onnx_runtime.load(read("onnxruntime[threads=3]").settings).run(Request(17, [], {}, [], b""))


def test_results_on_one_thread_or_without_the_setting_keep_the_plain_label():
    stored = [{}, *({"threads": n} for n in "124")]
    assert [plain_label("torch", s) for s in stored] == [*["torch"] * 3, "torch[threads=4]"]


@pytest.mark.parametrize("step", [1, 7, 5000])
def test_messages_arrive_whole_however_they_are_cut(step):
    sent = [({"n": 0}, [b"abc", b"", bytes(range(200))]), ({"n": 1}, []), ({"n": 2}, [b"z" * 50])]
    raw = b"".join(piece for message in sent for piece in wire.encode(*message))
    inbox, got = wire.Inbox(), []
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setblocking(False)
        for start in range(0, len(raw), step):
            theirs.sendall(raw[start : start + step])
            with pytest.raises(BlockingIOError):
                while inbox.receive(ours):
                    got += iter(inbox.take, None)
    assert got == sent
    assert inbox.is_empty
