"""What the engines that do not read ONNX share.

Each node is translated to a few lines of Python, which the adapter runs. A reproduction script
and a porting page hold the very same lines, so a translation imports no engine.
"""
