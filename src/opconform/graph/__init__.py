"""Graphs: holding, reading, writing, cutting and joining them, and ONNX's operator schemas."""
