"""`opconform check` on public models, which `public_models.py` keeps in a cache of their own.

    python benchmarks/real_models.py [--engine E]... [--models DIR] [--budget SECONDS] [NAME]...

Exits with 1 if, on ONNX Runtime, a node that is not random stays unchecked, a model has a fault, or
all processes together take more memory than four times the file plus 1 GiB.

The quantised CNN with a scale for each channel has real faults: on a CPU without VNNI its first
convolution saturates, and in its second a 32-bit sum overflows. They are allowed if `check` has
found a setting of the engine that cures them.
"""

import argparse
import itertools
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

import public_models
from public_models import NO_TELEMETRY, QUANTISED_CNN
from usage import measure

ONNXRUNTIME = "onnxruntime"
RANDOM = "its result is random"
CORES = 2


def check(path, engine, budget):
    """The contents of `check.json`, and what the command cost."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "opconform", "check", path, "--engine", engine]
        command += ["--out", out, "--budget", budget]
        usage = measure(command, CORES, NO_TELEMETRY, memory=True, statuses=(0, 1))
        print(usage.output, file=sys.stderr)
        record = Path(out, "check.json")
        if not record.exists():
            raise SystemExit(f"the check of {path} on {engine} wrote no check.json")
        return json.loads(record.read_text()), usage


def table_row(path, engine, record, usage):
    (found,), size = record["engines"], path.stat().st_size
    return {
        "model": path.stem,
        "engine": engine,
        "file MB": round(size / 1e6),
        "nodes": record["nodes"],
        "checked": found["checked"],
        "distinct cases": found["cases"],
        "sizes": len(found["whole"]),
        "faults": len(found["faults"]),
        "CPU seconds": round(usage.cpu),
        "peak MB": round(usage.megabytes),
        "target MB": round((4 * size + 2**30) / 1e6),
    }


def missed_targets(row, record):
    (found,) = record["engines"]
    for group in found["unchecked"]:
        if group["reason"] != RANDOM:
            yield f"{len(group['nodes'])} {group['op']} not checked: {group['reason']}"
    may_saturate = row["model"] == f"{QUANTISED_CNN}-per-channel"
    for fault in found["faults"]:
        if not (may_saturate and fault.get("remedy")):
            yield f"a fault in {fault['op']}: {fault['detail']}"
    if row["peak MB"] > row["target MB"]:
        yield f"{row['peak MB']} MB of memory, where the target is {row['target MB']} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    public_models.add_arguments(parser)
    parser.add_argument("--engine", action="append", help=f"default: {ONNXRUNTIME}")
    parser.add_argument("--budget", default="60")
    options = parser.parse_args()
    # The exporters stay out of this process, which would share their libraries' pages with `check`.
    provide = [sys.executable, public_models.__file__, "--models", options.models, *options.names]
    if subprocess.run(provide, stdout=sys.stderr, check=False).returncode:
        return 2
    rows, missed = [], []
    for engine, name in itertools.product(options.engine or [ONNXRUNTIME], options.names):
        path = public_models.model_path(name, options.models)
        record, usage = check(path, engine, options.budget)
        rows.append(row := table_row(path, engine, record, usage))
        if engine == ONNXRUNTIME:
            missed += [f"{name} on {engine}: {words}" for words in missed_targets(row, record)]
    print(tabulate(rows, "keys", "github"), *missed, sep="\n")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
