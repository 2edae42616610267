"""What users read: no control characters, and suggestions that lead to the right name."""

import json
import re

import pytest

from opconform.engines import registry
from opconform.errors import suggestion
from opconform.graph import signature
from opconform.model.outcome import Outcome
from opconform.scripts import render
from opconform_engines.control_characters import escaped

RAW = "\x1b[31mbad\x1b[0m\x00thing\x07\x1b[2J\x9b\u202e"
SHOWN = r"bad\x00thing\x07\x1b[2J\x9b\u202e"
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


def test_filters_and_outcomes_show_control_characters_as_text():
    assert render.code(RAW) == f"`{SHOWN}`"
    assert not CONTROLS.search(render.text(RAW) + render.block(RAW) + render.comment(RAW))
    outcome = Outcome(message=RAW, console=RAW)
    assert outcome.message == outcome.console == SHOWN


def test_escaping_keeps_other_text_and_the_value_of_a_literal():
    plain = "Grüße\t费 👩\u200d🎨 שלום\n"
    assert escaped(plain) == plain
    assert eval(f"'{escaped(RAW)}'") == RAW


def test_an_engines_error_and_version_reach_no_file_raw(project):
    source = f"__version__ = {RAW!r}\ndef prepare(model): raise RuntimeError({RAW!r})"
    project.write("noisy.py", source)
    run = ("run", "--op", "Relu", "--depth", "smoke", "--jobs", 1, "--budget", 0, "--out", "out")
    printed = project.opconform(*run, "--engine", "backend:noisy").stdout
    files = {name: content.decode() for name, content in project.snapshot("out").items()}
    data = re.search(r'id="data"[^>]*>(.*?)</script>', files["index.html"], re.S)[1]
    assert not re.search(r"(?<!\\)\\u(00[01].|009b|202e)", data) and json.loads(data)
    assert not [name for name, text in files.items() if CONTROLS.search(text)]
    assert SHOWN in printed and SHOWN in files["ops/Relu.md"]


def test_a_file_name_reaches_no_terminal_raw(project):
    assert "no\\x1b[2J\\rwhere" in project.opconform("replay", "no\x1b[2J\rwhere", status=2).stderr


ATTRIBUTES = ["auto_pad", "dilations", "group", "kernel_shape", "pads", "strides"]


@pytest.mark.parametrize(
    ("known", "meant"),
    [
        (registry.names, {"onnxrt": "onnxruntime", "pytorch": "torch", "apache-tvm": "tvm"}),
        (signature.operators, {"AvgPool": "AveragePool", "batch_norm": "BatchNormalization"}),
        (signature.operators, {"Conv2D": "Conv", "Rleu": "Relu", "Subtract": "Sub"}),
        (ATTRIBUTES.copy, {"padding": "pads", "kernel_size": "kernel_shape"}),
    ],
)
def test_the_name_that_is_meant_comes_first(known, meant):
    for typed, name in meant.items():
        assert suggestion(typed, known()).startswith(f"Did you mean '{name}'")


def test_a_vague_name_gets_several_suggestions_and_a_foreign_one_the_list():
    assert suggestion("ort", registry.names()) == "Did you mean 'onert' or 'onnxruntime'?"
    assert suggestion("xla", ["tvm", "torch"]) == "Known: torch, tvm."
