# RoiAlign in a two-stage detector, with fewer regions or rows than it has there.
sweeps:
  proposals:
    layers:
      faster_rcnn_boxes: {side: 7, sampling_ratio: 2, spatial_scale: 0.0625, channels: 256, height: 9, width: 68, regions: 8}
      mask_rcnn_masks: {side: 14, sampling_ratio: 0, spatial_scale: 0.03125, channels: 256, height: 9, width: 34, regions: 3}
      faster_rcnn_all_boxes: {side: 7, sampling_ratio: 2, spatial_scale: 0.0625, channels: 256, height: 50, width: 68, regions: 300, from: deep}
