name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Fill these in: where opconform is on GitHub, and the tag or commit to use.
  OPCONFORM_REPOSITORY: <owner>/opconform
  OPCONFORM_REF: <tag or commit>
  ENGINE: backend:small_backend
  OPERATORS: --op Div --op Relu --op Round --op Transpose # Make it "" for all of them.
  DEPTH: standard

defaults:
  run:
    shell: bash # Named so, it has pipefail, and "| tee" cannot hide a failed gate.

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
      OPCONFORM_CACHE: .opconform-cache
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/checkout@v6
        id: opconform
        with:
          repository: ${{ env.OPCONFORM_REPOSITORY }}
          ref: ${{ env.OPCONFORM_REF }}
          path: .opconform-source
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: |
          pip install uv
          uv pip install --system --torch-backend cpu -c .opconform-source/constraints.txt ./.opconform-source
          # Build and install your engine here.
      - name: Keep the generated cases
        uses: actions/cache@v5
        with:
          path: ${{ env.OPCONFORM_CACHE }}
          key: opconform-${{ steps.opconform.outputs.commit }}-${{ hashFiles('.github/workflows/conformance.yml') }}-${{ matrix.shard }}
      - name: Run one shard
        run: opconform run --engine "$ENGINE" $OPERATORS --depth "$DEPTH" --shard "$SHARD/$SHARDS" --out "shards/$SHARD"
      - uses: actions/upload-artifact@v7
        with:
          name: conformance-shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  gate:
    needs: shard
    # A skipped job counts as passed, so this one runs after a broken shard too, and then fails.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: ${{ env.OPCONFORM_REPOSITORY }}
          ref: ${{ env.OPCONFORM_REF }}
          path: .opconform-source
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: |
          pip install uv
          uv pip install --system --torch-backend cpu -c .opconform-source/constraints.txt ./.opconform-source
          # Build and install your engine here.
      - uses: actions/download-artifact@v8
        with:
          pattern: conformance-shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        run: opconform merge shards/* --out results
      - name: Hold the results against the expectations
        run: opconform summary results --expect expectations --junit results/junit.xml | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: conformance-results
          path: results
          overwrite: true
