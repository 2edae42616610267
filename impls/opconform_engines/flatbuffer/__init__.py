"""onert and LiteRT, which run the same flatbuffers.

The lines of a program work on NumPy arrays. They see `np`, and `run`, which takes the arguments of
`writer.write_model` from `operator` on, and returns what the engine makes of that model.
"""
