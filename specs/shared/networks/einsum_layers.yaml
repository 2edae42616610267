# Attention, where a model writes it with Einsum.
sweeps:
  blocks:
    layers:
      bert_scores: {equation: "bqhd,bkhd->bhqk", shapes: [[1, 48, 12, 64], [1, 48, 12, 64]]}
      vit_context: {equation: "bhqk,bhkd->bqhd", shapes: [[1, 3, 50, 50], [1, 3, 50, 64]]}
      rotary_angles: {equation: "i,j->ij", shapes: [[512], [64]]}
