"""One adapter for each optimizer. Scripts hold a copy of its `optimize(model, passes)`."""
