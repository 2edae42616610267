"""The conformance suite and compatibility matrix for neural-network operators."""
