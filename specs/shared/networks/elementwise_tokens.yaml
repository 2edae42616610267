# The activations between the two products of a transformer's block.
use: [elementwise_common]
sweeps:
  planes:
    layers:
      bert_intermediate: {size: [1, 9, 3072]}
      llama_step_gate: {size: [1, 1, 11008]}
      vit_mlp: {size: [1, 197, 3072], from: deep}
