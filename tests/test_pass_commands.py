"""Which options of a command are passes, and what its users are told to leave out."""

import argparse
import configparser
import json
import re
import shlex
import sys
import textwrap

import pytest

import circle2circle_stand_in
from opconform.passes.deny_lists import setting_text
from opconform.passes.optimizer_workers import Listing
from opconform_engines.optimizers import command, help_text
from pass_helpers import run_passes, workers_of

STAND_IN = [sys.executable, "-IS", circle2circle_stand_in.__file__]
PASSES = [
    "fold_cast",
    "fuse_add_with_conv",
    "make_batchnorm_gamma_positive",
    "nchw_to_nhwc_input_shape",
]
HELPS = {
    "click": """
        Usage: tool [OPTIONS] INPUT OUTPUT

          Optimize a model.

        Options:
          -f, --fuse           Fuse, but not with
                               --wrapped
          --fold / --no-fold   Fold.
          -l, --level INTEGER  How hard.
          --mode [a|b]         Which.
        """,
    "GNU": """
        Usage: tool [OPTION]... INPUT OUTPUT
          -f, --fuse         fuse, but not with
                               --wrapped
              --fold         fold
          -l, --level=N      how hard
              --mode[=WHEN]  which
        """,
    "single spaces": """
        --fuse Fuses nodes
        --fold folds constants
        --level <n> how hard
        --mode MODE which
        """,
    "arser with a required option": """
        Usage: ./tool -l LEVEL [--fuse] [--fold] [--mode MODE] input output

        [Optional argument]
        --fuse     \tFuse
        --fold     \tFold
        -l, --level\tHow hard
        --mode     \tWhich
        """,
}


@pytest.mark.parametrize("layout", HELPS)
def test_an_option_with_a_value_is_told_from_a_flag(layout):
    found = help_text.options(textwrap.dedent(HELPS[layout]))
    assert found == {"fuse": False, "fold": False, "level": True, "mode": True}


@pytest.mark.parametrize("columns", [30, 50, 200])
def test_the_help_of_argparse_at_any_width(columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    parser = argparse.ArgumentParser("tool")
    parser.add_argument("-f", "--fuse", action="store_true", help="not with" + " --wrapped" * 9)
    parser.add_argument("--fold", action=argparse.BooleanOptionalAction)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--a-flag-with-a-very-long-name", action="store_true", help="--wrapped")
    either.add_argument("-l", "--level", metavar="n")
    parser.add_argument("--mode", choices=["a", "b"])
    parser.add_argument("--target", required=True)
    parser.add_argument("--skip", nargs="*")
    parser.add_argument("input")
    assert help_text.options(parser.format_help()) == {
        **dict.fromkeys(["help", "fuse", "fold", "a-flag-with-a-very-long-name"], False),
        **dict.fromkeys(["level", "mode", "target", "skip"], True),
    }


def test_only_the_switches_of_circle2circle_that_transform_are_passes():
    tool = command.load({"command": json.dumps(STAND_IN), "format": "ONNX"})
    assert (tool.version, tool.passes) == ("1.30.0", PASSES)
    with_value = [name for name, why in tool.left_out.items() if why == "it takes a value"]
    assert with_value == ["change_outputs", "sparsify_tensor", "sparsify_format"]


def configuration(setting):
    parser = configparser.ConfigParser()
    parser.read_string(setting)
    return {section: dict(parser[section]) for section in parser.sections()}


@pytest.mark.parametrize("deny", [[], ["fold_cast", "fuse_add_with_conv"]])
@pytest.mark.parametrize("kind", ["command", "circle-command"])
def test_the_setting_names_only_the_flags_to_leave_out(kind, deny):
    setting = setting_text(kind, Listing("1", PASSES, {}), deny)
    assert re.findall(r"--(\w+)", setting) == [name for name in PASSES if name in setting] == deny
    section = {"one-optimize": dict.fromkeys(deny, "False")}
    assert configuration(setting) == (section if deny and kind == "circle-command" else {})


@pytest.mark.engines
def test_the_deny_list_of_the_stand_in_for_circle2circle(project, sessions):
    tool = f"circle-command:{shlex.join(STAND_IN)}"
    workers_of(sessions, tool)
    run_passes(project, tool, "--rewrite=clip_chain", "--depth=smoke")
    (path,) = (project.folder / "out" / "deny").glob("*.json")
    (setting,) = json.loads(path.read_text())["settings"]
    assert configuration(setting["setting"]) == {"one-optimize": {"fuse_add_with_conv": "False"}}
    assert re.findall(r"--(\w+)", path.with_suffix(".md").read_text()) == ["fuse_add_with_conv"]
