# Every target sets up what it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
ENGINES := --engine torch --engine 'torch[layout=nhwc]' --engine onnxruntime --engine onnx-reference
OLD_RELEASES := onnxruntime==1.16.3 onnxruntime==1.20.1 onnxruntime==1.24.4

.PHONY: report test lint matrix history expectations power bench schema

report: $(READY)  ## The main job: PyTorch and ONNX Runtime, into opconform-out/run.
	$(BIN)/opconform run

test: $(READY)  ## Our own tests, then the conformance suite on every engine.
	$(BIN)/pytest -q -n auto --maxprocesses 4 tests
	$(BIN)/pytest -q -n auto --maxprocesses 4 conformance $(ENGINES)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

matrix: $(READY)  ## Rewrite the committed reports/.
	$(BIN)/opconform run $(ENGINES) --out reports

history: $(READY)  ## Rewrite reports/history/.
	$(BIN)/opconform engines install $(OLD_RELEASES)
	$(BIN)/opconform history $(OLD_RELEASES:%=--engine %) --engine onnxruntime --out reports/history

expectations: matrix  ## Refresh conformance/expectations/ from a new matrix.
	$(BIN)/opconform expect reports --into conformance/expectations

power: $(READY)  ## Count the planted faults that are caught.
	$(BIN)/python benchmarks/power.py

bench: $(READY)  ## Time a run with and without explaining.
	$(BIN)/python benchmarks/speed.py

schema: $(READY)  ## Rewrite the JSON Schema of spec files.
	$(BIN)/python -m opconform.spec.file_format > docs/spec.schema.json

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
