"""Naming and installing engines, and running calls on them in supervised workers."""
