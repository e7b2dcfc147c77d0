"""SIGKILL the server again and again under load, and check every move that it acknowledged.

It exits with 1 if any is lost or doubled.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))

from tests.server.kills import survive  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--tables", type=int, default=8, help="how many play flat out meanwhile")
    options = parser.parse_args()
    os.chdir(ROOT)  # where the process that servers are forked from finds the tests
    with TemporaryDirectory() as folder:
        moves, games, interrupted = survive(Path(folder), options.kills, options.tables)
    print(
        f"{options.kills:,} kills cut off {interrupted:,} moves in flight. All {moves:,} "
        f"acknowledged moves of {games:,} games are in their records, once each."
    )


if __name__ == "__main__":
    main()
