"""Retakes the README's picture of the matrix.

python tests/screenshot.py [reports/index.html] [docs/matrix.png] [--view 'op=Conv&on=tvm']
"""

import argparse
import sys
from pathlib import Path

from browser import chromium, find_chromium

VIEW = "op=AveragePool&on=openvino"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("page", nargs="?", type=Path, default=Path("reports/index.html"))
    parser.add_argument("picture", nargs="?", type=Path, default=Path("docs/matrix.png"))
    parser.add_argument("--view", default=VIEW, help="what follows '#' in the page's address")
    parser.add_argument("--size", default="1600x900")
    options = parser.parse_args()
    if not options.page.is_file():
        sys.exit(f"{options.page}: no such page. 'make matrix' writes it.")
    with chromium(find_chromium() or sys.exit("no chromium on PATH or in CHROMIUM.")) as page:
        address = f"{options.page.resolve().as_uri()}#{options.view}"
        page.open(address, *map(int, options.size.split("x")))
        page.evaluate(
            "document.querySelector('main [aria-current]')?.scrollIntoView({block: 'center'})"
        )
        page.settle()
        options.picture.write_bytes(page.screenshot())
    print(f"Wrote {options.picture}")


if __name__ == "__main__":
    main()
