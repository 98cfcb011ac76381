"""`make load`: the hosting figures of docs/figures.md. It needs Linux, and about 4 GB of disk."""

import argparse
import asyncio
import logging
from pathlib import Path

from tests.bench.hosting import crowds, load, stalls, throughput, traffic, turns
from tests.bench.hosting.stage import PRESENT, Version

SIDE_BY_SIDE = {"turns": turns.run, "load": load.run, "stalls": stalls.run, "chores": crowds.chores}
PRESENT_ONLY = {
    "scale": crowds.scale,
    "workers": throughput.run,
    "small": load.on_one_core,
    "traffic": traffic.run,
}


async def main(parts, versions):
    for part in parts:
        print(f"\n## {part}", flush=True)
        if part in PRESENT_ONLY:
            await PRESENT_ONLY[part]()
            continue
        for version in versions:
            print(f"# {version.name}", flush=True)
            await SIDE_BY_SIDE[part](version)


parser = argparse.ArgumentParser()
parser.add_argument("parts", nargs="*", help=", ".join([*SIDE_BY_SIDE, *PRESENT_ONLY]))
parser.add_argument("--beside", type=Path, help="another version's folder, with a .venv of its own")
given = parser.parse_args()
logging.disable(logging.WARNING)
older = given.beside and Version.at(given.beside)
versions = [older, PRESENT._replace(older=older)] if older else [PRESENT]
asyncio.run(main(given.parts or [*SIDE_BY_SIDE, *PRESENT_ONLY], versions))
