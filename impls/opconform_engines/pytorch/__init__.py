"""PyTorch. Each node is translated to a few lines of Python, which the adapter runs.

A reproduction script holds the very same lines. Only `adapter` imports torch.
"""
