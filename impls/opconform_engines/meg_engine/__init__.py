"""MegEngine, through `megengine.functional`. Only `adapter` imports it."""
