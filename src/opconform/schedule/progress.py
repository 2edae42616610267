"""How work reports its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Gets a stage's name, and how much to add to what is done and to what there is to do."""
