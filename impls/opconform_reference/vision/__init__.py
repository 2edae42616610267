"""Sampling at computed places, regions of interest, and the inverses of windows."""

from opconform_reference.vision import deform, grid, regions, suppression, unfold

OPERATORS = {
    **grid.OPERATORS,
    **deform.OPERATORS,
    **regions.OPERATORS,
    **suppression.OPERATORS,
    **unfold.OPERATORS,
}
