"""A shape as people type it: 1x3x224x224, 1,3,224,224 or [1, 3, 224, 224]."""

import re


def read(text: str) -> tuple[int, ...] | None:
    if not re.fullmatch(r"\[?\d{1,9}([x,] ?\d{1,9})*\]?", text, re.ASCII):
        return None
    return tuple(map(int, re.findall(r"\d+", text)))
