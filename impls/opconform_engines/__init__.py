"""One adapter per engine, and the worker that hosts them. Needs only NumPy and the engine."""
