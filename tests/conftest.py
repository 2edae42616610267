import json
import os
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

import forked_commands
import kernel_limits
from check_fixtures import check, model, workers  # noqa: F401
from pass_fixtures import rewrites, rewrites_under, sessions  # noqa: F401

kernel_limits.apply()
ROOT = Path(__file__).parent.parent
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's threads spin, and the tests run side by side.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.register_profile("long", deadline=None, database=None, max_examples=5000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "engines: needs an optional engine; `make test-engines` runs it"
    )


class Project:
    """A user's folder, in which commands run as real processes."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = {"PYTHONPATH": str(ROOT / "benchmarks")}

    def python(self, *arguments, **environment):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, **self.environment, **environment},
            capture_output=True,
            text=True,
            check=False,
        )

    def start(self, *arguments, **options):
        """A command that goes on in the background, in a new interpreter."""
        return subprocess.Popen(
            [sys.executable, "-m", "opconform", *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, **self.environment},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # Under a shell's &, Ctrl-C is ignored by inheritance.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def opconform(self, *arguments, status=0, limits=None, **environment):
        """`limits` maps a resource, such as RLIMIT_FSIZE, to a number."""
        every = {**os.environ, **self.environment, **environment}
        done = forked_commands.run(arguments, self.folder, every, limits or {})
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    def suite(self, *arguments, **environment):
        """The conformance suite under pytest, as an engine's maintainers run it."""
        plugin = ("-p", "opconform.plugin", "--pyargs", "opconform.suite", "-q")
        every = {**os.environ, **self.environment, **environment}
        if "-n" not in arguments:
            every["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        return forked_commands.run((*plugin, *arguments), self.folder, every, {}, "pytest")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        # Python takes a module for unchanged if it keeps its size within one second.
        shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
        return path

    def backend(self, name, body):
        """A backend that is ONNX Runtime but for `body`, which sees `node` and `outputs`."""
        self.write(
            f"{name}.py",
            "import os, sys, time\nimport numpy as np\nfrom onnx import numpy_helper\n"
            "from planted_node import Node\n"
            "class prepare:\n"
            "    def __init__(self, model): self.model = model\n"
            "    def run(self, inputs):\n"
            "        graph = self.model.graph\n"
            "        tensors = {t.name: numpy_helper.to_array(t) for t in graph.initializer}\n"
            "        tensors.update(zip((port.name for port in graph.input), inputs))\n"
            "        node = Node(self.model, tensors)\n"
            "        outputs = node.run()\n"
            + textwrap.indent(textwrap.dedent(body), " " * 8)
            + "\n        return outputs\n",
        )
        return f"backend:{name}"

    def results(self, out="out"):
        lines = (self.folder / out / "results.jsonl").read_text().splitlines()
        return [json.loads(line) for line in lines]

    def findings(self, out="out"):
        return json.loads((self.folder / out / "findings.json").read_text())

    def snapshot(self, name):
        files = (self.folder / name).rglob("*")
        return {
            str(p.relative_to(self.folder / name)): p.read_bytes() for p in files if p.is_file()
        }


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="session")
def specs():
    from opconform.spec.loader import load_specs

    return load_specs()


@pytest.fixture(scope="session")
def sources():
    from opconform.generate.sources import load_sources

    return load_sources()


@pytest.fixture(scope="session")
def standard(sources):
    from opconform.matrix.on_demand import plans
    from opconform.model.depth import Depth

    return plans(sources, Depth.STANDARD, 0)


@pytest.fixture(scope="session")
def smoke(sources):
    from opconform.generate.cache import plan_for
    from opconform.model.depth import Depth

    return lambda op: plan_for(sources[op], Depth.SMOKE, 0).unpacked().cases


@pytest.fixture
def outside_cases():
    def folder(name):
        path = ROOT.parent / "shared" / "cases" / name
        if not path.is_dir():
            pytest.skip(f"the outside test data ../shared/cases/{name} is absent")
        return path

    return folder
