"""What explaining and shrinking add to a standard run on torch and ONNX Runtime.

    python benchmarks/speed.py

Both runs generate their cases afresh. Exits with 1 if explaining more than doubles the run.
"""

import os
import subprocess
import sys
import tempfile
import time


def seconds(*options):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "opconform", "run", "--out", f"{folder}/out", *options]
        environment = {**os.environ, "OPCONFORM_CACHE": f"{folder}/cache"}
        start = time.perf_counter()
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start


def main():
    bare, whole = seconds("--budget", "0"), seconds()
    print(f"without fresh cases and shrinking: {bare:.0f} s")
    print(f"with them: {whole:.0f} s, {whole / bare:.2f} times as long")
    return int(whole > 2 * bare)


if __name__ == "__main__":
    sys.exit(main())
