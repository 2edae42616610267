"""PyTorch, through `torch.nn.functional`. Only `adapter` imports torch."""
