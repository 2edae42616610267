# Every target sets up what it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
# Our own gates limit the engines to one instruction set: KERNELS=avx2, baseline or native.
LIMITED := $(BIN)/python tests/kernel_limits.py
PYTEST := $(LIMITED) $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal
# The tests start hundreds of interpreters, and each would compile our modules again.
unexport PYTHONDONTWRITEBYTECODE
QUICK := judge reference_values reference_latitude spec_language generator check_parts packing \
	stored_cases verdicts
CORE := torch torch[layout=nhwc] onnxruntime onnx-reference
OPTIONAL := tvm megengine onert litert openvino tract opencv
FURTHER := tvm tvm[frontend=relax] tvm[frontend=relax,layout=nhwc] megengine megengine[filter=4d] \
	onert litert openvino tract opencv
# `make matrix ONLY=tvm` rewrites the columns of one engine, and ONLY='tvm[frontend=relax]' one column.
ONLY ?=
CHOSEN := $(if $(ONLY),$(filter $(ONLY) $(ONLY:=[%),$(CORE) $(FURTHER)),$(CORE) $(FURTHER))
NEEDED := $(filter $(foreach label,$(CHOSEN),$(firstword $(subst [, ,$(label)))),$(OPTIONAL))
# `make smoke OPS='Conv Add'` or `make matrix OPS=...` runs only these operators.
OPS ?=
flags = $(foreach label,$(1),--engine '$(label)')
OPTIMIZERS := onnxruntime onnxoptimizer onnxslim onnxsim onnxscript tvm tico
OLD_RELEASES := onnxruntime==1.16.3 onnxruntime==1.20.1 onnxruntime==1.24.4
GRAPH_ENGINES := onnxruntime
LONG_RUN := --budget 20 --timeout 30 --resume
SCRIPTS := 1000
GRAPH_SCRIPTS := 150

.PHONY: report test test-engines scripts lint engines smoke matrix passes history expectations
.PHONY: quick coverage lowest conformance power bench fuzz models screenshot schema graphs old-releases

report: $(READY)  ## The main job: PyTorch and ONNX Runtime, into opconform-out/run.
	$(BIN)/opconform run

test: $(READY)  ## Our own tests, and the smoke cases of the conformance suite.
	$(PYTEST) tests examples conformance --depth smoke -m "not engines"

quick: $(READY)  ## The tests that start no engine, for the edit loop.
	$(LIMITED) $(BIN)/pytest -q $(QUICK:%=tests/test_%.py)

coverage: $(READY)  ## The lines and branches that `make test` reaches, into opconform-out/coverage.
	$(BIN)/coverage erase
	$(LIMITED) $(BIN)/coverage run -m pytest -q -n auto --maxprocesses 4 --dist worksteal \
		tests examples conformance --depth smoke -m "not engines"
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage html --quiet
	$(BIN)/coverage report

conformance: $(READY)  ## The conformance suite at its standard depth.
	$(PYTEST) conformance

old-releases: $(READY)  ## Install TICO, and the old releases of ONNX Runtime.
	printf '%s\n' tico $(OLD_RELEASES) | xargs -P 2 -n 1 $(BIN)/opconform engines install

test-engines: engines old-releases  ## The tests that need the optional engines, with a sample of the scripts.
	ENGINES_REQUIRED=1 $(PYTEST) tests -m engines

scripts: engines  ## Run every script of the matrix, the graphs and the passes on its engine.
	$(BIN)/opconform engines install tico
	ENGINES_REQUIRED=1 SCRIPTS_EVERY=1 $(PYTEST) tests -k committed_scripts

# An environment of its own, in which each dependency is at its lower bound in pyproject.toml.
LOWEST ?= $(VENV)/lowest
lowest: $(READY)  ## A smoke test on the lowest versions that pyproject.toml allows.
	$(PYTHON) -m venv $(LOWEST)
	$(BIN)/python tests/lowest_versions.py > $(LOWEST)/constraints.txt
	$(LOWEST)/bin/python -m pip install --quiet --constraint $(LOWEST)/constraints.txt --editable '.[dev]'
	OPCONFORM_CACHE=$(abspath $(LOWEST))/cache $(LOWEST)/bin/pytest -q tests/lowest_smoke.py

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

engines: $(READY)  ## Install the optional engines, each in an environment of its own.
	$(if $(CHOSEN),,$(error ONLY=$(ONLY) is none of $(CORE) $(FURTHER)))
	$(if $(NEEDED),printf '%s\n' $(NEEDED) | xargs -P 3 -n 1 $(BIN)/opconform engines install)

smoke: engines  ## The smoke cases on every engine, held against the expectations.
	$(LIMITED) $(BIN)/opconform run $(call flags,$(CHOSEN)) $(OPS:%=--op %) --depth smoke \
		--budget 0 --expect conformance/expectations --fail-on-own-error --out opconform-out/smoke

# These three go on where they were interrupted. With SCRIPTS and GRAPH_SCRIPTS, reports/ keeps to 1,500 files.
matrix: engines  ## Rewrite the committed matrix in reports/, and so the table that `support` ships.
	$(BIN)/opconform run $(call flags,$(CHOSEN)) $(OPS:%=--op %) $(LONG_RUN) --out reports \
		$(if $(ONLY)$(OPS),--update)
	$(BIN)/opconform compact reports --scripts $(SCRIPTS)

graphs: engines  ## Rewrite reports/graphs/.
	$(BIN)/opconform graphs $(call flags,$(GRAPH_ENGINES)) $(LONG_RUN) --out reports/graphs
	$(BIN)/opconform compact reports/graphs --scripts $(GRAPH_SCRIPTS)

history: $(READY)  ## Rewrite reports/history/.
	$(BIN)/opconform engines install $(OLD_RELEASES)
	$(BIN)/opconform history $(OLD_RELEASES:%=--engine %) --engine onnxruntime --budget 20 --resume \
		--out reports/history
	$(BIN)/opconform compact reports/history

passes: $(READY)  ## Rewrite reports/passes/.
	$(BIN)/opconform engines install tvm onert tico
	$(BIN)/opconform passes $(OPTIMIZERS:%=--optimizer %) --timeout 120 \
		--expect conformance/pass-expectations --out reports/passes

expectations: $(READY)  ## Refresh conformance/expectations/ from reports/.
	$(BIN)/opconform expect reports --into conformance/expectations
	$(BIN)/opconform expect reports/graphs --into conformance/expectations

power: $(READY)  ## Count the planted faults that are caught.
	$(BIN)/python benchmarks/power.py

NNSMITH := $(VENV)/nnsmith
bench: $(if $(filter nnsmith,$(PARTS)),$(NNSMITH)/.ready)
bench: $(READY)  ## Measure the main speed targets, or with PARTS='reference jobs' others.
	$(BIN)/opconform engines install openvino onnxruntime==1.24.4
	$(BIN)/python benchmarks/speed.py $(PARTS)

$(NNSMITH)/.ready: benchmarks/nnsmith-requirements.txt constraints.txt
	$(PYTHON) -m venv $(NNSMITH)
	$(NNSMITH)/bin/python -m pip install --quiet --constraint constraints.txt --requirement $<
	touch $@

fuzz: $(READY)  ## Fuzz for longer than the tests do, with new examples each time.
	HYPOTHESIS_PROFILE=long $(PYTEST) tests/test_fuzz.py

EXPORTER := $(VENV)/model-exporter
models: $(EXPORTER)/.ready  ## Check public models, or with MODELS='resnet18-qdq' some of them.
	$(BIN)/python benchmarks/real_models.py $(MODELS)

# A folder of packages that only public_models.py reads, so that PyTorch is not installed twice.
$(EXPORTER)/.ready: benchmarks/models-requirements.txt $(READY)
	$(BIN)/python -m pip install --quiet --no-deps --upgrade --target $(EXPORTER) --requirement $<
	touch $@

screenshot: $(READY)  ## Retake docs/matrix.png from reports/index.html.
	$(BIN)/python tests/screenshot.py

schema: $(READY)  ## Rewrite the JSON Schema of spec files.
	$(BIN)/python -m opconform.spec.file_format > docs/spec.schema.json

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
