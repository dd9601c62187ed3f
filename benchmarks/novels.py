"""Load each novel by itself with default settings and export it, for scoring against labels.

    python benchmarks/novels.py NOVELS OUT

NOVELS holds a folder per novel, with its `text.txt`. OUT gets a folder of tables under the same name.
"""

import sys
from pathlib import Path

from timing import castgraph, fresh_home


def main(novels: Path, out: Path) -> None:
    with fresh_home():
        for text in sorted(novels.glob("*/text.txt")):
            print(
                text.parent.name, f"{castgraph('load', text, '--corpus', 'novel').seconds:.1f} s", flush=True
            )
            castgraph("export", out / text.parent.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
