"""A whole `load` beside stock spaCy merely parsing the same books, then every other command.

python benchmarks/load.py LANG PATH [--no-stock]
"""

import shutil
import statistics
import sys
from pathlib import Path

from timing import castgraph, fresh_home, leading_ids, measure


def main(language: str, path: Path, with_stock: bool) -> None:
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

        ids = leading_ids()
        for lookup in (["--help"], ["cast"], ["aliases", ids[0]], ["profile", ids[0]], ["evidence", ids[0]]):
            first, *later = (castgraph(*lookup).seconds for _ in range(6))
            print(f"{lookup[0]:50} {statistics.median(later):6.2f} s, but {first:.2f} s the first time")
        commands = [
            ["network"],
            ["network", "-o", work / "network.png"], ["suggest"], ["export", work / "export"], ["reload"],
            ["recluster"], ["recluster", "--resolution", 5], ["recluster", "--neighbours", 15],
            ["merge", ids[-2], ids[-1]], ["undo"],
        ]  # fmt: skip
        for command in commands:
            report(
                " ".join(str(word).removeprefix(f"{work}/") for word in command),
                castgraph(*command).seconds,
                load.seconds,
            )


def report(label: str, seconds: float, load: float) -> None:
    print(f"{label:50} {seconds:6.2f} s  {seconds / load:6.1%} of the load", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), "--no-stock" not in sys.argv)
