"""Reading and running the models that optimizers work on. Scripts hold copies of the functions.

Each format has `signature`, `operators`, `stored_types`, `inferred_types` and `run`.
"""
