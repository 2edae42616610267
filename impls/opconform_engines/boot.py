"""Starts a worker in any interpreter: `PYTHON -I boot.py SETUP`.

Only this package is registered. A search path would also hand over the host's NumPy.
"""

import importlib.util
import json
import sys
from pathlib import Path


def _register() -> None:
    folder = Path(__file__).resolve().parent
    spec = importlib.util.spec_from_file_location(
        "opconform_engines", folder / "__init__.py", submodule_search_locations=[str(folder)]
    )
    assert spec and spec.loader
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])


if __name__ == "__main__":
    _register()
    from opconform_engines.worker import main

    main(json.loads(sys.argv.pop()))
