"""A user's own model on an engine: node by node, then as a whole."""
