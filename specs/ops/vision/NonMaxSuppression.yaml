op: NonMaxSuppression
use: [options, suppression_layers]
axes:
  center_point_box: [0, 1]
  flipped: {values: [false, true], form: true}
  most: {some: 3, one: 1, all: 9, zero: 0, absent: null}
  # Two of the boxes overlap by exactly a half.
  overlap: {low: 0.3, half: 0.5, whole: 1.0, absent: null}
  least: {absent: null, between: 0.3, equal: 0.5, negative: -0.2}
  groups: {values: {one: [1, 1], classes: [1, 2], batched: [2, 2]}, form: true}
  wrapped: {values: [true, false], form: true}
  constants: {values: [true, false], form: true}
let:
  corners: [[0, 0, 2, 2], [0, 0, 2, 1], [0.25, 0.25, 2.25, 2.5], [4, 4, 5, 6], [4, 5.5, 5, 7.5], [1.5, 1.5, 4.5, 4.5]]
  written_boxes: >-
    [[(x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1] if center_point_box else [y2, x1, y1, x2] if flipped else [y1, x1, y2, x2]
     for y1, x1, y2, x2 in corners]
  ratings: [0.875, 0.75, 0.625, 0.5, 0.125, -0.125]
require: ["not (flipped and center_point_box)"]
inputs:
  boxes:
    shape: "[groups[0], 6, 4]"
    value: "[n for item in range(groups[0]) for i in range(6) for n in written_boxes[(i + item) % 6]]"
    constant: false
  scores:
    shape: "[*groups, 6]"
    value: "[ratings[(i * (5 if g % 2 else 1) + g) % 6] for g in range(prod(groups)) for i in range(6)]"
    constant: false
  max_output_boxes_per_class: {value: "[most] if wrapped else most", constant: constants, when: "most is not None"}
  iou_threshold: {value: "[overlap] if wrapped else overlap", constant: constants, when: "overlap is not None"}
  score_threshold: {value: "[least] if wrapped else least", constant: constants, when: "least is not None"}
attributes: {center_point_box: center_point_box}
traits:
  _given: "[t for t in inputs[2:] if t is not None]"
  flipped: "resolved.flipped"
  has_limit: "max_output_boxes_per_class is not None"
  has_iou_threshold: "iou_threshold is not None"
  has_score_threshold: "score_threshold is not None"
  at_iou_threshold: "resolved.at_iou_threshold"
  at_score_threshold: "resolved.at_score_threshold"
  several_groups: "scores.shape[0] * scores.shape[1] > 1"
  batched: "scores.shape[0] > 1"
  empty_output: "selected_indices.size == 0"
  scalar_limits: "all(t.shape == [] for t in _given)"
  constant_limits: "all(t.constant for t in _given)"
glossary:
  flipped: a box names its higher corner first
  has_limit: max_output_boxes_per_class is given
  has_iou_threshold: iou_threshold is given
  has_score_threshold: score_threshold is given
  at_iou_threshold: an overlap equals iou_threshold
  at_score_threshold: a score equals score_threshold
  several_groups: there is more than one batch item or class
  batched: the batch has several items
  empty_output: no box is selected
  scalar_limits: the limit and the thresholds have no axis
  constant_limits: the limit and the thresholds are not fed at run time
invalid:
  box_format_known:
    attributes: {center_point_box: 2}
    says: 0 - the box data is supplied as [y1, x1, y2, x2] where (y1, x1) and (y2, x2) are the coordinates of any diagonal pair of box corners and the coordinates can be provided as normalized (i.e., lying in the interval [0, 1]) or absolute. Mostly used for TF models. 1 - the box data is supplied as [x_center, y_center, width, height].
  iou_threshold_in_range:
    set: {overlap: 1.5}
    says: Value range [0, 1].
sizes:
  candidates: {measure: "boxes.shape[1]", counts: boxes, usual: 12, most: 4099}
  classes: {measure: "scores.shape[1]", counts: classes, usual: 2, most: 91}
  batch: {measure: "scores.shape[0]", counts: items in the batch, usual: 1, most: 5}
  selected: {measure: "selected_indices.shape[0]", counts: selected boxes}
sweeps:
  detections:
    sizes: {candidates: {}, classes: {}, batch: {}}
    cross: {center_point_box: all, overlap: [low, half], least: [absent, between, negative], constants: all}
    choices:
      kept: {hundreds: {most: 300}, few: {most: 10}, unlimited: {most: 9223372036854775807}}
      field: [6, 1]
    inputs:
      boxes: {shape: "[batch, candidates, 4]", value: null}
      scores: {shape: "[batch, classes, candidates]", value: null, data: unit}
    patterns:
      boxes: "pattern('centre_boxes' if center_point_box else 'corner_boxes', field)"
      scores: "'peaks'"
    along: {boxes: [2], scores: [2]}
    cost: "batch * classes * (candidates + min(most, candidates) * (100 + candidates / 20))"
    limit: 100000
    cases: 16
    rerun_cases: 4
    open_cases: 4
  # Nothing to choose from.
  empty:
    choices: {count: [6, 0], groups: {none: [1, 0], some: [2, 2], no_items: [0, 2]}}
    require: ["count * prod(groups) == 0"]
    inputs:
      boxes: {shape: "[groups[0], count, 4]", value: null}
      scores: {shape: "[*groups, count]", value: null}
    cases: 4
    rerun_cases: 0
