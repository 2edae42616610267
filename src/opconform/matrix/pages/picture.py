"""Expected, actual and their difference, drawn for one plane of a failing output."""

from typing import Any

import numpy as np

from opconform.graph.tensors import Array
from opconform.model.data import data_of, tensors_of
from opconform.model.result import Result
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree
from opconform.scripts import wording
from opconform.scripts.render import render

CELL = (36, 20)
MAX_CELLS = 10
MARGIN, TOP = 8, 26


def _window(array: Array, cell: tuple[int, ...]) -> tuple[Array, tuple[int, ...]]:
    """The part of the last two axes around `cell`, and the index at which it starts."""
    padding = (0,) * max(0, 2 - array.ndim)
    array, cell = array.reshape((1,) * len(padding) + array.shape), padding + cell
    top, left = (max(0, index - MAX_CELLS + 1) for index in cell[-2:])
    plane = array[cell[:-2]].astype(np.float64)
    return plane[top : top + MAX_CELLS, left : left + MAX_CELLS], (*cell[:-2], top, left)


def _label(value: float) -> str:
    return f"{value:.{3 if abs(value) < 1e3 else 4 if abs(value) < 9999 else 2}g}"


def _shade(value: float, low: float, high: float) -> str:
    # In halves, as the whole range of float64 is itself beyond float64.
    span = high / 2 - low / 2
    level = (value / 2 - low / 2) / span if np.isfinite(value) and span > 0 else 0
    return f"#{int(240 - 130 * level):02x}{int(246 - 80 * level):02x}ff"


def _difference(expected: Array, actual: Array, bound: Array) -> list[list[tuple[str, str]]]:
    """A cell is marked in its text too, as colour alone is lost on some readers."""

    def cell(i: int, j: int) -> tuple[str, str]:
        inside = [i < plane.shape[0] and j < plane.shape[1] for plane in (expected, actual)]
        if not all(inside):
            return (
                "none" if inside[0] else "extra" if inside[1] else "",
                "#ffd8a8" if any(inside) else "#fff",
            )
        a, e = float(actual[i, j]), float(expected[i, j])
        same = a == e or (a != a and e != e) or abs(a - e) <= bound[i, j]
        return ("\N{MIDDLE DOT}", "#f4f4f4") if same else (_label(a - e), "#ffb3b3")

    height, width = np.maximum(expected.shape, actual.shape)
    return [[cell(i, j) for j in range(width)] for i in range(height)]


def picture(result: Result) -> str | None:
    judgement, actual = result.judgement, result.judgement.actual
    if actual is None:
        return None
    case = result.case
    tensors = tensors_of(case, data_of(case, judgement.data), judgement.run)
    reading = next(r for r in case_readings(case, tensors) if agree(r.choices, judgement.choices))
    if reading.outputs is None:
        return None
    output = reading.outputs[judgement.output]
    if output.value.ndim != actual.ndim or not actual.ndim or not output.value.size:
        return None
    cell = tuple(
        map(int, np.unravel_index(judgement.cells[0] if judgement.cells else 0, actual.shape))
    )
    bound = np.broadcast_to(output.limits.bound, output.value.shape)
    (expected, start), (found, _), (allowed, _) = (
        _window(a, cell) for a in (output.value, actual, bound)
    )
    finite = [
        v for plane in (expected, found) for v in plane.ravel().tolist() if np.isfinite(v)
    ] or [0]
    grids = {
        title: [
            [(_label(v), _shade(v, min(finite), max(finite))) for v in row]
            for row in plane.tolist()
        ]
        for title, plane in (("expected", expected), ("actual", found))
    }
    grids["difference"] = _difference(expected, found, allowed)
    panels: list[dict[str, Any]] = []
    x = MARGIN
    for title, grid in grids.items():
        cells = [
            {"x": x + j * CELL[0], "y": TOP + i * CELL[1], "text": text, "fill": fill}
            for i, row in enumerate(grid)
            for j, (text, fill) in enumerate(row)
        ]
        panels.append({"x": x, "title": title, "cells": cells})
        x += max(2, len(grid[0])) * CELL[0] + 2 * MARGIN
    # The text of a whole graph would be wider than the page.
    call = wording.case_text(case) if len(case.nodes) == 1 else f"{case.op} at opset {case.opset}"
    call = ", ".join(filter(None, [call, wording.run_text(case, judgement.run)]))
    shape = case.lead.sized(case.runs[judgement.run].sizes).shape
    caption = f"From {start[-actual.ndim :]} on. Input {shape}, {call}"
    height = TOP + len(grids["difference"]) * CELL[1] + 3 * MARGIN
    width = max(x, len(caption) * 6)
    return render(
        "matrix/picture.svg", panels=panels, size=CELL, width=width, height=height, caption=caption
    )
