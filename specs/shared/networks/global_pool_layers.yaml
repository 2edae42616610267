sweeps:
  planes:
    layers:
      resnet_head: {rank: 2, planes: [1, 2048], cells: 49}
      mobilenet_squeeze: {rank: 2, planes: [1, 72], cells: 784}
