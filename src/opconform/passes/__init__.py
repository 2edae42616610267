"""Testing the passes of optimizers."""
