#!/bin/sh
# Writes the generated files of this folder. Give it a checkout of the release, commit 75ca1e6.
set -eu
release=$(realpath "$1")
cd "$(dirname "$0")"
export PYTHONPATH="$release/src:$release/impls:$PWD/engines" PYTHONDONTWRITEBYTECODE=1
opconform() { python -m opconform "$@"; }
fails() { opconform "$@" || [ $? = 1 ]; }
own="--specs specs --depth smoke --jobs 1"

rm -rf run expectations export judged replay check passes
opconform run $own --engine 'toy[order=F]' --engine toy-nodes --engine backend:toy_engine --out run
opconform expect run --into expectations
opconform export $own --out export
python "$release/tests/folder_runner.py" --dcr export
opconform judge export --name mine --specs specs --jobs 1 --out judged
fails replay export --engine backend:toy_engine --jobs 1 --out replay
fails check export/cases/*/*pinned*/model.onnx --engine backend:toy_engine --out check
opconform passes --optimizer onnxoptimizer --pass fuse_pad_into_pool --specs rewrites \
    --origin origin.yaml --rewrite pad_then_pool --depth smoke --jobs 1 \
    --expect pass-expectations.yaml --out passes
python ../public_surface.py
