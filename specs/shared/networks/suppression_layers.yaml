# NonMaxSuppression in well-known detectors, with fewer classes than they have. Thousands of random
# scores would tie, so these are the ranks of the boxes.
sweeps:
  detections:
    layers:
      ssd_classes: {candidates: 1917, classes: 3, most: 100, overlap: 0.6, least: 1500.5, patterns: {scores: distinct_indices=1917}}
      yolo_classes: &yolo
        {candidates: 8400, classes: 2, center_point_box: 1, most: 300, overlap: 0.45, least: 6000.5, patterns: {scores: distinct_indices=8400}}
      yolo_all_classes: {<<: *yolo, classes: 80, most: 20, from: deep}
      faster_rcnn_proposals:
        {candidates: 1000, classes: 1, kept: unlimited, overlap: 0.7, least: null, patterns: {scores: distinct_indices=1000}}
      efficientdet_anchors: {candidates: 49104, classes: 1, most: 100, overlap: 0.5, least: 0.5, patterns: {scores: distinct_indices=49104}}
