sweeps:
  sizes:
    layers:
      gpt2_query_key_value: {frame: last, shares: stated, count: 3, part: 768, outer: 19, inner: 1}
      llama_grouped_heads: {frame: last, count: 3, sizes: [4096, 1024, 1024], outer: 1, inner: 1}
      shufflenet_halves: {frame: channels, shares: equal, count: 2, part: 58, outer: 14, inner: 28}
      yolo_boxes_and_classes: {frame: middle, count: 2, sizes: [64, 80], outer: 1, inner: 400}
      lstm_gates: {frame: columns, shares: equal, count: 4, part: 320, outer: 8}
