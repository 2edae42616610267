"""What a case must compute, and how an engine's answer compares with that."""
