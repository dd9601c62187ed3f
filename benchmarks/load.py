"""A whole `load` beside stock spaCy merely parsing the same books, then a reload and some more.

python benchmarks/load.py LANG PATH [--add BOOK] [--no-stock]

BOOK is an unrelated book in the same language, which is added for a `reload`.
answers.py times the lookups.
"""

import argparse
import shutil
import sys
from pathlib import Path

from timing import castgraph, fresh_home, leading_ids, measure


def main(language: str, path: Path, added: Path | None, with_stock: bool) -> None:
    with fresh_home() as work:
        books = work / "books"
        shutil.copytree(path, books) if path.is_dir() else (books.mkdir(), shutil.copy(path, books))
        books.chmod(0o755)
        load = castgraph("load", books, "--workers", 2)
        print(f"load: {load.seconds:.1f} s, {load.gigabytes:.2f} GB", flush=True)
        if with_stock:
            stock = measure(sys.executable, Path(__file__).with_name("stock.py"), language, books)
            print(f"stock spaCy: {stock.seconds:.1f} s, {stock.gigabytes:.2f} GB")
            print(f"the load is {stock.seconds / load.seconds:.1f} times as fast")

        report("reload", castgraph("reload").seconds, load.seconds)
        if added:
            shutil.copy(added, books / f"added-{added.name}")
            report("reload, with a book added", castgraph("reload", "--workers", 2).seconds, load.seconds)
        ids = leading_ids()
        for command in (
            ["recluster"], ["recluster", "--resolution", 5], ["recluster", "--neighbours", 15],
            ["merge", ids[-2], ids[-1]], ["undo"],
        ):  # fmt: skip
            report(" ".join(map(str, command)), castgraph(*command).seconds, load.seconds)


def report(label: str, seconds: float, load: float) -> None:
    print(f"{label:50} {seconds:6.2f} s  {seconds / load:6.1%} of the load", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language")
    parser.add_argument("path", type=Path)
    parser.add_argument("--add", type=Path, metavar="BOOK")
    parser.add_argument("--no-stock", action="store_true")
    options = parser.parse_args()
    main(options.language, options.path, options.add, not options.no_stock)
