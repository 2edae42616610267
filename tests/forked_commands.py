"""Commands as real processes, each forked from one that has done opconform's imports.

Those take longer than most commands in these tests do. `Project.python` starts a new interpreter.
"""

import gc
import importlib
import json
import os
import pkgutil
import resource
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path


@cache
def _server():
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, __file__], env=environment, **pipes)


def run(arguments, folder, environment, limits, program="opconform"):
    arguments, server = list(map(str, arguments)), _server()
    with tempfile.TemporaryDirectory() as scratch:
        request = [[program, *arguments], str(folder), environment, limits, scratch]
        print(json.dumps(request), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        printed = (Path(scratch, name).read_text() for name in "12")
        return subprocess.CompletedProcess(arguments, status, *printed)


def _become(arguments, folder, environment, limits, scratch):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (1, 2):
        os.dup2(os.open(f"{scratch}/{stream}", os.O_WRONLY | os.O_CREAT), stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:1] = [folder, *filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))]
    sys.argv[:] = arguments
    tempfile.tempdir = None
    for name, limit in limits.items():
        resource.setrlimit(getattr(resource, name), (limit, limit))


def _warm_up():
    """What most commands would each work out again: modules, templates and the usual specs."""
    from opconform.threads import load_numpy_on_one_thread

    load_numpy_on_one_thread()
    import opconform
    from opconform import resources
    from opconform.generate import cache as plan_cache
    from opconform.scripts import render
    from opconform.spec.loader import load_specs
    from opconform.spec.rewrites import load_rewrites

    for name in ("opconform.cli.commands", "rich.progress"):
        importlib.import_module(name)
    for module in pkgutil.walk_packages(opconform.__path__, "opconform."):
        if module.name.split(".")[1] in ("matrix", "check", "passes"):
            importlib.import_module(module.name)
    templates = render._environment()
    for name in templates.list_templates(["j2"]):
        templates.get_template(name)
    for op in ("DepthToSpace", "SpaceToDepth", "Relu", "Neg", "Floor", "Conv"):
        load_specs()[op]
    load_rewrites()
    resources.code_digest(), plan_cache._code_digest()
    gc.freeze()


def _serve():
    import pytest

    from opconform.cli import main

    _warm_up()
    for line in sys.stdin:
        if not (child := os.fork()):
            _become(*json.loads(line))
            return main() if sys.argv[0] == "opconform" else sys.exit(pytest.console_main())
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    return None


if __name__ == "__main__":
    _serve()
