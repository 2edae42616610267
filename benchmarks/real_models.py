"""`opconform check` on two public models, which are downloaded into a cache of their own.

    python benchmarks/real_models.py [--engine E]... [--models DIR] [--budget SECONDS]

Exits with 1 if it raises an alarm on ONNX Runtime, or checks less than 99% of a model there.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import platformdirs
from tabulate import tabulate

MODELS = {
    "all-MiniLM-L6-v2": "Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx",
    "en_US-ljspeech-medium": "rhasspy/piper-voices/resolve/main"
    "/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
}


def fetched(name, folder):
    path = folder / f"{name}.onnx"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
        urllib.request.urlretrieve(f"{hub}/{MODELS[name]}", partial := path.with_suffix(".part"))
        partial.rename(path)
    return path


def cpu_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(path, engine, budget):
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "opconform", "check", path, "--engine", engine]
        command += ["--out", out, "--budget", budget]
        wall, cpu = time.perf_counter(), cpu_seconds()
        subprocess.run(command, stdout=sys.stderr, check=False)
        wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
        record = json.loads(Path(out, "check.json").read_text())
    (found,) = record["engines"]
    return {
        "model": path.stem,
        "engine": engine,
        "nodes": record["nodes"],
        "checked": found["checked"],
        "cases": found["cases"],
        "sizes": len(found["whole"]),
        "faults": len(found["faults"]),
        "seconds": round(wall),
        "CPU seconds": round(cpu),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--engine", action="append", help="default: onnxruntime")
    parser.add_argument(
        "--models", type=Path, default=platformdirs.user_cache_path("opconform") / "models"
    )
    parser.add_argument("--budget", default="60")
    options = parser.parse_args()
    paths = [fetched(name, options.models) for name in MODELS]
    engines = options.engine or ["onnxruntime"]
    rows = [measure(path, engine, options.budget) for engine in engines for path in paths]
    print(tabulate(rows, "keys", "github"))
    held = [row for row in rows if row["engine"] == "onnxruntime"]
    return int(any(row["faults"] or row["checked"] < 0.99 * row["nodes"] for row in held))


if __name__ == "__main__":
    sys.exit(main())
