"""Faults in convolutions, pools, resizes, pads and layouts."""

import numpy as np

from planted_parts import (
    CEIL,
    COUNT,
    CROP,
    CUBIC,
    INDICES,
    LINEAR,
    LOWER,
    OUTPUT_PADDED,
    UPPER,
    afterwards,
    attribute,
    batched,
    both,
    changed,
    coordinates,
    depthwise,
    dilated,
    dtype,
    edge_repeating_reflection,
    first_everywhere,
    floor_division,
    grouped,
    has,
    having,
    in_reverse,
    last_column_repeats,
    last_tap_dropped,
    mode,
    pad_mode,
    padded,
    rank,
    rounding,
    strided,
    swapped_ends,
    swapped_pad_ends,
    through,
    unequal_pads,
    uneven,
    without,
    zero_padded,
    zeroed,
)

TABLE = {
    "Conv": {
        "ignores_dilation_in_groups": (both(grouped, dilated), having(dilations=None)),
        "drops_bias_when_depthwise": (both(depthwise, has(2)), without(2)),
        "same_lower_as_upper_when_strided": (both(LOWER, strided), having(auto_pad="SAME_UPPER")),
        "swaps_pad_ends_in_3d": (both(rank(3), unequal_pads), swapped_ends),
        "first_stride_on_every_axis": (uneven("strides"), first_everywhere("strides")),
        "drops_last_tap_in_float16": (dtype("float16"), changed(1, last_tap_dropped)),
        "flips_runtime_filter_in_1d": (
            both(rank(1), lambda n: not n.is_constant(1)),
            changed(1, lambda w: w[..., ::-1]),
        ),
        "loses_last_map_of_wide_input": (lambda n: n.x.shape[1] >= 16, zeroed(np.s_[:, -1])),
        "repeats_first_batch_item_in_groups": (
            both(grouped, batched),
            changed(0, lambda x: x[[0] * len(x)]),
        ),
        "border_off_by_one_when_strided_and_dilated": (
            both(strided, dilated),
            afterwards(last_column_repeats),
        ),
    },
    "ConvTranspose": {
        "ignores_output_padding_in_groups": (
            both(grouped, OUTPUT_PADDED),
            having(output_padding=None),
        ),
        "ignores_output_shape": (attribute("output_shape"), having(output_shape=None)),
        "same_upper_as_lower": (UPPER, having(auto_pad="SAME_LOWER")),
        "reads_output_padding_in_reverse": (
            both(uneven("output_padding"), lambda n: not uneven("strides")(n), strided),
            in_reverse("output_padding"),
        ),
        "drops_bias_when_dilated": (both(dilated, has(2)), without(2)),
        "unflipped_filter_when_depthwise": (depthwise, changed(1, lambda w: w[..., ::-1])),
        "swaps_pad_ends_when_strided": (both(strided, unequal_pads), swapped_ends),
        "no_bias_in_output_padding": (both(OUTPUT_PADDED, has(2)), zeroed(np.s_[..., -1])),
    },
    "ConvInteger": {
        "pads_with_zero_not_zero_point": (both(padded, has(2)), zero_padded),
        "ignores_filter_zero_point_in_groups": (both(grouped, has(3)), without(3)),
        "saturates_at_16_bits": (
            dtype("uint8"),
            afterwards(lambda y, n: np.clip(y, -32768, 32767)),
        ),
        "ignores_input_zero_point_for_int8": (both(dtype("int8"), has(2)), without(2)),
        "reads_dilations_in_reverse": (uneven("dilations"), in_reverse("dilations")),
    },
    "QLinearConv": {
        "first_scale_for_every_map": (
            lambda n: n.inputs[4].size > 1,
            changed(4, lambda s: np.full_like(s, s[0])),
        ),
        "drops_bias_in_3d": (both(rank(3), has(8)), without(8)),
        "ignores_output_zero_point_when_strided": (strided, changed(7, np.zeros_like)),
        "clamps_to_symmetric_range": (dtype("int8"), afterwards(lambda y, n: np.maximum(y, -127))),
        "same_lower_as_upper": (LOWER, having(auto_pad="SAME_UPPER")),
    },
    "MaxPool": {
        "zero_in_place_of_minus_infinity": (both(padded, lambda n: n.outputs == 1), zero_padded),
        "starts_from_zero_for_int8": (dtype("int8"), afterwards(lambda y, n: np.maximum(y, 0))),
        "ignores_ceil_mode_when_dilated": (both(CEIL, dilated), having(ceil_mode=0)),
        "ignores_storage_order_in_3d": (
            both(rank(3), INDICES, attribute("storage_order")),
            having(storage_order=0),
        ),
        "indices_within_the_plane": (INDICES, afterwards(lambda y, n: y % n.x[0, 0].size, 1)),
        "same_upper_as_lower_in_1d": (both(rank(1), UPPER), having(auto_pad="SAME_LOWER")),
        "reads_strides_in_reverse_with_indices": (
            both(INDICES, uneven("strides")),
            in_reverse("strides"),
        ),
        "ignores_dilation_at_opset_11": (
            both(dilated, lambda n: n.opset == 11),
            having(dilations=None),
        ),
    },
    "AveragePool": {
        "always_counts_pads_in_3d": (
            both(rank(3), lambda n: not COUNT(n)),
            having(count_include_pad=1),
        ),
        "never_counts_automatic_pads": (
            both(COUNT, lambda n: UPPER(n) or LOWER(n)),
            having(count_include_pad=0),
        ),
        "never_counts_pads_with_ceil_mode": (both(COUNT, CEIL), having(count_include_pad=0)),
        "ignores_ceil_mode_in_1d": (both(CEIL, rank(1)), having(ceil_mode=0)),
        "swaps_pad_ends": (unequal_pads, swapped_ends),
        "integer_division_in_float16": (dtype("float16"), afterwards(floor_division)),
    },
    "LpPool": {
        "p_is_always_2_when_strided": (both(strided, lambda n: n.get("p", 2) != 2), having(p=2)),
        "drops_negative_inputs_for_p_1": (
            lambda n: n.get("p") == 1,
            changed(0, lambda x: np.maximum(x, 0)),
        ),
        "ignores_dilation_when_batched": (both(dilated, batched), having(dilations=None)),
        "ignores_ceil_mode": (CEIL, having(ceil_mode=0)),
    },
    "Resize": {
        "ignores_antialias_for_cubic": (both(CUBIC, attribute("antialias")), having(antialias=0)),
        "prefer_ceil_as_prefer_floor": (
            rounding("round_prefer_ceil"),
            having(nearest_mode="round_prefer_floor"),
        ),
        "ceil_as_floor_with_align_corners": (
            both(rounding("ceil"), coordinates("align_corners")),
            having(nearest_mode="floor"),
        ),
        "pytorch_half_pixel_as_half_pixel": (
            coordinates("pytorch_half_pixel"),
            having(coordinate_transformation_mode="half_pixel"),
        ),
        "symmetric_as_half_pixel": (
            coordinates("half_pixel_symmetric"),
            having(coordinate_transformation_mode="half_pixel"),
        ),
        "ignores_cubic_coeff_with_sizes": (
            both(CUBIC, has(3), attribute("cubic_coeff_a")),
            having(cubic_coeff_a=None),
        ),
        "ignores_exclude_outside_when_asymmetric": (
            both(CUBIC, attribute("exclude_outside"), coordinates("asymmetric")),
            having(exclude_outside=0),
        ),
        "extrapolates_with_zero": (
            both(CROP, attribute("extrapolation_value")),
            having(extrapolation_value=0.0),
        ),
        "sorts_axes": (
            lambda n: n.get("axes") != sorted(n.get("axes")),
            lambda n: n.run(axes=sorted(n.get("axes"))),
        ),
        "not_smaller_as_not_larger": (
            lambda n: n.get("keep_aspect_ratio_policy") == "not_smaller",
            having(keep_aspect_ratio_policy="not_larger"),
        ),
        "border_off_by_one_for_linear_volumes": (
            both(LINEAR, rank(3)),
            afterwards(last_column_repeats),
        ),
        "int32_through_float32": (dtype("int32"), through(np.float32)),
    },
    "Upsample": {
        "linear_as_nearest_for_uint8": (both(LINEAR, dtype("uint8")), having(mode="nearest")),
        "truncates_scales": (lambda n: (n.inputs[1] % 1).any(), changed(1, np.floor)),
    },
    "Pad": {
        "reflect_repeats_the_edge": (
            both(pad_mode("reflect"), lambda n: n.input(3) is None and n.inputs[1].min() >= 0),
            edge_repeating_reflection,
        ),
        "ignores_constant_value_with_axes": (
            both(pad_mode("constant"), has(2), has(3)),
            without(2),
        ),
        "ignores_crops_for_edge": (
            both(pad_mode("edge"), lambda n: n.inputs[1].min() < 0),
            changed(1, lambda p: np.maximum(p, 0)),
        ),
        "swaps_ends_for_wrap": (pad_mode("wrap"), changed(1, swapped_pad_ends)),
        "int64_through_float64": (dtype("int64"), through(np.float64)),
        "sorts_axes": (has(3), changed(3, np.sort)),
        "wrap_as_edge_in_5d": (both(pad_mode("wrap"), rank(3)), having(mode="edge")),
        "turns_nan_into_zero": (
            lambda n: n.x.dtype.kind == "f",
            changed(0, lambda x: np.where(np.isnan(x), 0, x)),
        ),
    },
    "DepthToSpace": {
        "crd_as_dcr_for_blocksize_3": (
            both(mode("CRD"), lambda n: n.get("blocksize") == 3),
            having(mode="DCR"),
        ),
        "default_mode_is_crd": (lambda n: n.get("mode") is None, having(mode="CRD")),
    },
    "SpaceToDepth": {
        "repeats_first_batch_item": (batched, changed(0, lambda x: x[[0] * len(x)])),
        "ignores_mode": (mode("CRD"), having(mode=None)),
    },
}
