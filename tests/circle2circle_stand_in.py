"""A tool with the help layout of ONE's circle2circle, which comes from its parser, arser.

arser has one usage line, which alone shows values, and cuts descriptions every 60 characters.
Every flag copies the model, but for `--fuse_add_with_conv`, which fails.
"""

import shutil
import sys

OPTIONS = [
    (["-h", "--help"], False, "Show this help"),
    (["--version"], False, "Show the version"),
    (["-V", "--verbose"], False, "Say more"),
    (["--fold_cast"], False, "Fold a Cast"),
    (["--fuse_add_with_conv"], False, "Fuse an Add"),
    (["--make_batchnorm_gamma_positive"], False, "It can change the results. " * 4),
    (["--nchw_to_nhwc_input_shape"], False, f"{'The second line begins like a flag:':60}--wrapped"),
    (["--mute_warnings"], False, "Say less"),
    (["--disable_validation"], False, "Check nothing"),
    (["--generate_profile_data"], False, "Profile"),
    (["--change_outputs"], True, "Experimental: other outputs"),
    (["--sparsify_tensor"], True, "Tensor to make sparse"),
    (["-f", "--sparsify_format"], True, "Format of each dimension"),
]


def help_text():
    usage = [
        f"[{names[0]} {names[-1][2:].upper()}]" if has_value else f"[{names[0]}]"
        for names, has_value, _ in OPTIONS
    ]
    width = max(len(", ".join(names)) for names, *_ in OPTIONS)
    lines = ["What c2c does: it stands in", "", f"Usage: ./c2c {' '.join(usage)} input output ", ""]
    lines += ["[Positional argument]", f"{'input':{width}}\tA model", f"{'output':{width}}\tA path"]
    lines += ["", "[Optional argument]"]
    for names, _, text in OPTIONS:
        for start in range(0, len(text), 60):
            lines.append(f"{'' if start else ', '.join(names):{width}}\t{text[start : start + 60]}")
    return "\n".join(lines)


if __name__ == "__main__":
    flag, *paths = sys.argv[1:]
    if flag in ("--help", "--version"):
        print(help_text() if flag == "--help" else "c2c version 1.30.0")
    elif any(flag in names for names, has_value, _ in OPTIONS if has_value):
        sys.exit("An argument is missing.")
    elif flag == "--fuse_add_with_conv":
        sys.exit("The optimized graph is invalid.")
    else:
        shutil.copy(*paths)
