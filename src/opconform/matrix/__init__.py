"""The operator matrix: `run`, and the commands around it."""
