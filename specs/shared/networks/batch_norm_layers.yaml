sweeps:
  planes:
    layers:
      resnet_stem: {batch: 1, channels: 64, cells: 784}
      resnet_last_stage: {batch: 1, channels: 2048, cells: 49}
      resnet_training: {training_mode: 1, batch: 8, channels: 64, cells: 49}
      speech_projection: {rank: 2, batch: 40, channels: 512, cells: 1}
      unet_first_stage: {from: deep, batch: 1, channels: 64, cells: 12544}
