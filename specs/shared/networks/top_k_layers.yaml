sweeps:
  rows:
    layers:
      resnet_top_5: {outer: 8, length: 1000, k: 5}
      gpt2_sampling: {outer: 2, length: 50257, k: 50}
      llama_sorted_vocabulary: {outer: 1, length: 32000, k: 32000}
      mixtral_router: {outer: 300, length: 8, k: 2}
      yolo_candidates: {outer: 1, length: 8400, k: 300}
