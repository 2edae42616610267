# Operators that move data, which engines merge, reorder or drop.
passes_from: deep
inputs:
  x: {shape: [2, 3, 4], data: distinct}
outputs:
  y: {}

graphs:
  # ONNX Runtime, OpenVINO and tract push a Transpose down, and must renumber the axis.
  transpose_through_axis:
    axes:
      op: [Gather, ArgMax, CumSum, Split]
      axis: [1, -1]
      indices:
        values: {scalar: 1, vector: [2, 0], matrix: [[1, 0, 2], [-1, 1, 0]]}
        when: "op == 'Gather'"
    let:
      rank: "3 if op != 'Gather' or indices == [2, 0] else 2 if indices == 1 else 4"
    inputs:
      x: {shape: [3, 2, 4], data: distinct}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [1, 2, 0]}}
      u:
        op: op
        inputs: [t]
        with: {axis: axis, indices: indices}
        when: "op != 'Split'"
      part:
        op: Split
        inputs: [u]
        also: [rest]
        with: {axis: axis, split: "[1, 3 if axis == 1 else 2]"}
        when: "op == 'Split'"
      y: {op: Transpose, inputs: [part], with: {perm: "[rank - 1, *range(rank - 1)]"}}
    outputs:
      rest: {when: "op == 'Split'"}

  # The other operands must be transposed too, after they are brought to one rank.
  transpose_through_broadcast:
    axes:
      op: [PRelu, Where, Expand]
      other: {last: [2], middle: [4, 1], whole: [3, 4, 2], higher: [2, 1, 1, 2]}
    require: ["op != 'PRelu' or len(other) < 4"]
    inputs:
      k: {shape: other, constant: true}
      mask: {shape: [4, 2], dtype: bool}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [1, 2, 0]}}
      u:
        op: op
        inputs: "['mask', 't', 'k'] if op == 'Where' else ['t', 'k' if op == 'PRelu' else other]"
      y: {op: Transpose, inputs: [u], with: {perm: "[0, 3, 1, 2] if len(other) == 4 else [2, 0, 1]"}}

  # Two transposes become one behind the node, if they are alike.
  transposed_operands:
    axes:
      second:
        alike: {shape: [3, 3, 3], perm: [1, 2, 0]}
        inverse: {shape: [3, 3, 3], perm: [2, 0, 1]}
        broadcasting: {shape: [3, 1, 3], perm: [1, 2, 0]}
        lower_rank: {shape: [3, 3], perm: [1, 0]}
    inputs:
      x: {shape: [3, 3, 3], data: distinct}
      z: {shape: shape}
    nodes:
      a: {op: Transpose, inputs: [x], with: {perm: [1, 2, 0]}}
      b: {op: Transpose, inputs: [z], with: {perm: perm}}
      y: {op: Add, inputs: [a, b]}

  # OpenVINO swaps a Transpose with the Cast, arithmetic or reduction beside it.
  transpose_beside:
    axes:
      op: [ReduceMax, Cast, Mul]
      shape: {distinct: [2, 3, 4, 5], leading_ones: [1, 1, 2, 3], inner_ones: [2, 1, 3, 1]}
      transposed: [after, before]
    cross: [op, shape, transposed]
    let:
      reduces: "op == 'ReduceMax'"
    inputs:
      x: {shape: shape, data: distinct}
      k: {shape: [1, 1], constant: true}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [0, 2, 3, 1]}, when: "transposed == 'before'"}
      u:
        op: op
        inputs: "['t', 'k'] if op == 'Mul' else ['t']"
        with:
          axes: "[2] if reduces else None"
          keepdims: "0 if reduces else None"
          to: "'int32' if op == 'Cast' else None"
      y:
        op: Transpose
        inputs: [u]
        with: {perm: "[1, 2, 0] if reduces else [0, 2, 3, 1]"}
        when: "transposed == 'after'"

  # OpenVINO makes DepthToSpace or ShuffleChannels of these, and tract tracks the axes.
  reshape_transpose_reshape:
    axes:
      meaning:
        depth_first: {split: [2, 2, 2, 2, 2, 3], perm: [0, 1, 4, 2, 5, 3], merged: [2, 2, 4, 6]}
        blocks_first: {split: [2, 2, 2, 2, 2, 3], perm: [0, 3, 4, 1, 5, 2], merged: [2, 2, 4, 6]}
        blocks_turned: {split: [2, 2, 2, 2, 2, 3], perm: [0, 1, 4, 3, 5, 2], merged: [2, 2, 4, 6]}
        unequal_blocks: {split: [2, 1, 2, 4, 2, 3], perm: [0, 1, 4, 2, 5, 3], merged: [2, 1, 4, 12]}
        merged_otherwise: {split: [2, 2, 2, 2, 2, 3], perm: [0, 1, 4, 2, 5, 3], merged: [2, 2, 6, 4]}
        split_otherwise: {split: [2, 2, 2, 2, 3, 2], perm: [0, 1, 4, 2, 5, 3], merged: [2, 2, 4, 6]}
        shuffle: {split: [2, 2, 4, 2, 3], perm: [0, 2, 1, 3, 4], merged: [2, 8, 2, 3]}
        flat_shuffle: {split: [2, 4, 2, 6], perm: [0, 2, 1, 3], merged: [2, 8, 2, 3]}
        inferred_shuffle: {split: [0, 2, 4, -1], perm: [0, 2, 1, 3], merged: [-1, 8, 2, 3]}
        shuffle_across_rows: {split: [2, 4, 4, 3], perm: [0, 2, 1, 3], merged: [2, 8, 2, 3]}
        shuffle_across_batch: {split: [1, 4, 4, 6], perm: [0, 2, 1, 3], merged: [2, 8, 2, 3]}
        only_ones_move: {split: [2, 1, 8, 6], perm: [0, 2, 1, 3], merged: [2, 8, 2, 3]}
    inputs:
      x: {shape: [2, 8, 2, 3], data: distinct}
    nodes:
      t: {op: Reshape, inputs: [x], with: {shape: split}}
      u: {op: Transpose, inputs: [t], with: {perm: perm}}
      y: {op: Reshape, inputs: [u], with: {shape: merged}}

  # ONNX Runtime takes a Reshape that moves only ones for a Transpose, and merges runs of views.
  views_in_a_row:
    axes:
      op: [Transpose, Unsqueeze]
      target: {ones_move: [3, 1, 4, 1], sizes_swap: [4, 1, 3, 1], copied: [0, -1, 1, 1], lower: [3, 4]}
    inputs:
      x: {shape: [1, 3, 1, 4], data: distinct}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [1, 3, 0, 2]}, when: "op == 'Transpose'"}
      u: {op: Reshape, inputs: [t], with: {shape: target}}
      y: {op: Unsqueeze, inputs: [u], with: {axes: [1]}, when: "op == 'Unsqueeze'"}

  # The Focus layer of YOLO, which ONNX Runtime makes a SpaceToDepth and a Gather.
  slices_to_depth:
    axes:
      phases:
        columns_first: [[0, 0], [1, 0], [0, 1], [1, 1]]
        rows_first: [[0, 0], [0, 1], [1, 0], [1, 1]]
        rotated: [[0, 1], [1, 0], [1, 1], [0, 0]]
        repeated: [[0, 0], [0, 1], [0, 1], [1, 1]]
      end: {open: 9223372036854775807, short: 4}
    inputs:
      x: {shape: [2, 3, 4, 6], data: distinct}
    nodes:
      a: {op: Slice, inputs: [x, "phases[0]", "[end, end]", [2, 3], [2, 2]]}
      b: {op: Slice, inputs: [x, "phases[1]", "[end, end]", [2, 3], [2, 2]]}
      c: {op: Slice, inputs: [x, "phases[2]", "[end, end]", [2, 3], [2, 2]]}
      d: {op: Slice, inputs: [x, "phases[3]", "[end, end]", [2, 3], [2, 2]]}
      y: {op: Concat, inputs: [a, b, c, d], with: {axis: 1}}

  # ONNX Runtime makes one Split of the Gathers and Slices that cover an axis.
  gathers_to_split:
    axes:
      op: [Gather, Slice]
      taken:
        scalars: {one: 0, two: 1}
        from_the_end: {one: -1, two: -2}
        vectors: {one: [1], two: [0]}
        mixed_ranks: {one: 0, two: [1]}
        matrix: {one: [[0]], two: 1}
        twice: {one: 1, two: -1}
    inputs:
      x: {shape: [3, 2, 4], data: distinct}
    nodes:
      t: {op: Neg, inputs: [x]}
      y: {op: Gather, inputs: [t, one], with: {axis: 1}}
      z:
        op: op
        inputs: "['t', two] if op == 'Gather' else ['t', [1], [2], [1]]"
        with: {axis: "1 if op == 'Gather' else None"}
    outputs:
      z: {}

  # OpenVINO and tract drop the pair; OpenVINO takes doubled parts for a Resize.
  split_then_concat:
    axes:
      order: {same: [a, b], swapped: [b, a], doubled: [a, a, b, b]}
      parts: {ones: [1, 1], equal: [2, 2], unequal: [1, 3]}
      joined_on: [2, -2, 1]
    cross: [order, parts]
    require: ["joined_on != 1 or parts != [1, 3]"]
    inputs:
      x: {shape: "[2, 3, sum(parts), 5]", data: distinct}
    nodes:
      t: {op: Neg, inputs: [x]}
      a:
        op: Split
        inputs: [t]
        also: [b]
        with:
          axis: 2
          split: "None if parts[0] == parts[1] else parts"
          num_outputs: "2 if parts[0] == parts[1] else None"
      y: {op: Concat, inputs: order, with: {axis: joined_on}}

  # Unstack and stack, which OpenVINO makes a Transpose and a Reshape.
  split_squeeze_concat:
    axes:
      joined_on: [1, 0, -1]
      split_on: [0, 2]
    inputs:
      x: {shape: [2, 3, 2, 4], data: distinct}
    nodes:
      a: {op: Split, inputs: [x], also: [b], with: {axis: split_on, num_outputs: 2}}
      c: {op: Squeeze, inputs: [a], with: {axes: "[split_on]"}}
      d: {op: Squeeze, inputs: [b], with: {axes: "[split_on]"}}
      y: {op: Concat, inputs: [c, d], with: {axis: joined_on}}

  # OpenVINO and tract read the slices from the Concat's inputs.
  concat_then_slices:
    axes:
      cut:
        at_the_seam: {stop: 3, start: 3, step: 1}
        from_the_end: {stop: -2, start: -2, step: 1}
        across_the_seam: {stop: 3, start: 2, step: 1}
        inside: {stop: 2, start: 4, step: 1}
        every_other: {stop: 3, start: 3, step: 2}
      axis: [1, 2]
    inputs:
      x: {shape: [2, 3, 5], data: distinct}
      z: {shape: [2, 2, 5]}
    nodes:
      t: {op: Concat, inputs: [x, z], with: {axis: 1}}
      a: {op: Slice, inputs: [t, [0], "[stop]", "[axis]", "[step]"]}
      y: {op: Neg, inputs: [a]}
      rest: {op: Slice, inputs: [t, "[start]", [5], "[axis]", "[step]"]}
    outputs:
      rest: {}

  # OpenVINO makes Max of a Concat and a ReduceMax, and takes one element from its own input.
  concat_then_pick:
    axes:
      op: [ReduceMax, Gather]
      lengths: {ones: [1, 1], equal: [2, 2], unequal: [1, 3], empty: [0, 2]}
      rest: {matrix: [3], vector: []}
    cross: [op, lengths, rest]
    inputs:
      x: {shape: "[lengths[0], *rest]"}
      z: {shape: "[lengths[1], *rest]"}
    nodes:
      t: {op: Concat, inputs: [x, z], with: {axis: 0}}
      y:
        op: op
        inputs: "['t', [-1 if op == 'Gather' else 0]]"
        with: {keepdims: "0 if op == 'ReduceMax' else None"}

  # OpenVINO makes a Broadcast or a Tile of it.
  concat_of_copies:
    axes:
      shape: {one: [2, 1, 4], several: [2, 3, 4]}
      axis: [1, -2, 0]
    inputs:
      x: {shape: shape, data: distinct}
    nodes:
      t: {op: Neg, inputs: [x]}
      y: {op: Concat, inputs: [t, t, t], with: {axis: axis}}

  # ONNX Runtime makes a Slice of it, which clamps and counts from the end where Range does not.
  gather_of_range:
    axes:
      span:
        forwards: [1, 4, 1]
        every_other: [0, 5, 2]
        backwards: [4, 1, -1]
        down_to_zero: [3, -1, -1]
        up_to_the_end: [-3, 0, 1]
        across_zero: [-2, 2, 1]
        negative: [-4, -1, 1]
      index_type: [int64, int32]
    inputs:
      x: {shape: [2, 5, 3], data: distinct}
      limit: {value: "span[1]", dtype: index_type, constant: false}
    nodes:
      t: {op: Range, inputs: ["span[0]", limit, "span[2]"]}
      y: {op: Gather, inputs: [x, t], with: {axis: 1}}

  # Pads add up only if they fill alike, and a Slice undoes only what was added.
  pad_then_crop_or_pad:
    axes:
      op: [Pad, Slice]
      first: {widening: [1, 2], shifting: [-1, 2]}
      second: {undoing: [-1, -2], widening: [2, 1], cropping: [-2, -1]}
      mode: [constant, reflect]
    require: ["op == 'Pad' or second[0] < 0"]
    inputs:
      x: {shape: [2, 3, 5], data: distinct}
    nodes:
      t: {op: Pad, inputs: [x, "[0, 0, first[0], 0, 0, first[1]]"], with: {mode: mode}}
      y:
        op: op
        inputs: >-
          ['t', [0, 0, second[0], 0, 0, second[1]]] if op == 'Pad'
          else ['t', [-second[0]], [second[1]], [2]]
        with: {mode: "mode if op == 'Pad' else None"}

  # OpenVINO and tract reduce first, and move the view behind the reduction.
  view_then_reduce:
    axes:
      op:
        Unsqueeze: {argument: [1]}
        Reshape: {argument: [2, 1, 3, 4]}
        Expand: {argument: [5, 2, 3, 4]}
      over: {last: [-1], first: [0], second: [1], around: [0, 2]}
      keepdims: [1, 0]
    cross: [op, over, keepdims]
    nodes:
      t: {op: op, inputs: [x, argument]}
      y: {op: ReduceMean, inputs: [t], with: {axes: over, keepdims: keepdims}}

  # OpenVINO drops the Reshape, or sets keepdims in its place.
  reduce_then_reshape:
    axes:
      target: {restored: [2, 1, 4], moved: [2, 4, 1], copied: [0, 1, -1], turned: [4, 1, 2], leading: [1, 1, -1], last: [0, -1, 1]}
      keepdims: [0, 1]
    nodes:
      t: {op: ReduceSum, inputs: [x], with: {axes: [1], keepdims: keepdims}}
      y: {op: Reshape, inputs: [t], with: {shape: target}}

  # OpenVINO drops a Gather that takes away the axis that was just added.
  unsqueeze_then_gather:
    axes:
      index: {scalar: 0, from_the_end: -1, vector: [0], twice: [0, 0]}
      axis: [1, 0]
    nodes:
      t: {op: Unsqueeze, inputs: [x], with: {axes: [1]}}
      y: {op: Gather, inputs: [t, index], with: {axis: axis}}

  # OpenVINO and tract move a Squeeze up through arithmetic, whose constant may have a lower rank.
  arithmetic_between_views:
    axes:
      other: {whole: [2, 1, 3, 4], lower: [1, 3, 4], ones: [1, 1, 4], scalar: []}
      squeezed: [1, -3]
    inputs:
      k: {shape: other, constant: true}
    nodes:
      t: {op: Unsqueeze, inputs: [x], with: {axes: [1]}}
      u: {op: Mul, inputs: [t, k]}
      y: {op: Squeeze, inputs: [u], with: {axes: "[squeezed]"}}

  # tract slices the operands instead, of which one may broadcast.
  slice_of_arithmetic:
    axes:
      other: {whole: [2, 3, 4], along: [4], across: [3, 1]}
      part: {inner: [1, 3, 1], every_other: [1, 9, 2], backwards: [2, -9, -1]}
    inputs:
      k: {shape: other, constant: true}
    nodes:
      t: {op: Add, inputs: [x, k]}
      y: {op: Slice, inputs: [t, "part[:1]", "part[1:2]", [2], "part[2:]"]}

  # OpenVINO drops a Slice from zero here, which moves the negative indices.
  slice_then_gather_elements:
    axes:
      start: [0, 1]
      indices: {positive: [[1, 0], [0, 1]], negative: [[-1, 0], [1, -2]]}
    inputs:
      x: {shape: [2, 5], data: distinct}
    nodes:
      t: {op: Slice, inputs: [x, "[start]", [3], [1], [1]]}
      y: {op: GatherElements, inputs: [t, indices], with: {axis: 1}}

  # OpenVINO and tract take a Tile for a broadcast, or leave it to the next node.
  tile_before_broadcast:
    axes:
      repeats: {of_ones: [1, 3, 1], none: [1, 1, 1], of_more: [2, 3, 1]}
      other: {as_tiled: [3, 4], smaller: [4]}
    inputs:
      x: {shape: [2, 1, 4], data: distinct}
      z: {shape: other}
    nodes:
      t: {op: Tile, inputs: [x, repeats]}
      y: {op: Mul, inputs: [t, z]}

  # OpenVINO merges two Resizes of different axes.
  resize_chain:
    axes:
      factors:
        other_axes: {one: [2], two: [3], a: [2], b: [3]}
        falling_axes: {one: [1.5], two: [2], a: [3], b: [2]}
        same_axis: {one: [1.5], two: [2], a: [3], b: [-1]}
        down_and_up: {one: [0.5, 0.5], two: [2, 2], a: [2, 3], b: [2, 3]}
        idle: {one: [1, 1, 1, 1], two: [1, 1, 1, 1], a: null, b: null}
      mode: [nearest, linear]
    inputs:
      x: {shape: [1, 2, 4, 6], data: varied}
    nodes:
      t: {op: Resize, inputs: [x], with: {scales: one, axes: a, mode: mode}}
      y: {op: Resize, inputs: [t], with: {scales: two, axes: b, mode: mode}}

  # The output has the input's shape, which does not always mean that the node does nothing.
  shape_preserving:
    axes:
      op: [Gather, MaxPool, ReduceSum]
      indices:
        values: {all: [0, 1, 2], from_the_end: [-3, -2, -1], permuted: [0, 2, 1], repeated: [0, 0, 2]}
        when: "op == 'Gather'"
      reduction: {values: [ReduceSum, ReduceL2, ReduceSumSquare], when: "op == 'ReduceSum'"}
      over: {values: {an_axis_of_one: [1], no_axis: null}, when: "op == 'ReduceSum'"}
    inputs:
      x: {shape: [2, 1, 3, 4]}
    nodes:
      t:
        op: "reduction or op"
        inputs: [x]
        with:
          indices: indices
          axis: "2 if indices else None"
          kernel_shape: "[1, 1] if op == 'MaxPool' else None"
          axes: over
          noop_with_empty_axes: "1 if reduction and not over else None"
      y: {op: Neg, inputs: [t]}

  # They cancel if the second undoes just what the first did.
  unsqueeze_then_squeeze:
    axes:
      undone: {same: [1], from_the_end: [-4], other: [0], more: [0, 1], all: null}
      single: {none: [2, 2, 3, 4], first: [1, 2, 3, 4]}
    cross: [undone, single]
    require: ["single == [1, 2, 3, 4] or undone not in [[0], [0, 1]]"]
    inputs:
      x: {shape: single, data: distinct}
    nodes:
      t: {op: Unsqueeze, inputs: [x], with: {axes: [1]}}
      u: {op: Squeeze, inputs: [t], with: {axes: undone}}
      y: {op: Neg, inputs: [u]}
