sweeps:
  planes:
    layers:
      unet_decoder: {batch: 1, channels: 32, cells: 2304}
      unet_bottleneck: {batch: 2, channels: 320, cells: 64}
      unet_full_size: {from: deep, batch: 1, channels: 320, cells: 4096}
