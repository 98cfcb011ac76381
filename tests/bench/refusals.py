"""The processor time and memory that it takes to refuse hostile input. Linux only.

python -m tests.bench.refusals [--against CHECKOUT] [--only deck]
"""

from argparse import ArgumentParser
from pathlib import Path

from rich.console import Console
from rich.table import Table

from tests.limits import child

SECONDS, MEGABYTES = 15, 1000  # where a case is given up
TARGET_MS, TARGET_MB = 100, 50


def cell(outcome):
    if "ms" not in outcome:
        return outcome["said"]
    figures = f"{outcome['ms']:,.0f} ms, {outcome['mb']:,.0f} MB"
    return figures if outcome["refused"] else f"{figures}, another error or none"


def meets_target(outcome):
    return outcome["refused"] and outcome["ms"] < TARGET_MS and outcome["mb"] < TARGET_MB


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout, to run the same cases on")
    parser.add_argument("--only", default="", help="the cases whose names begin so")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "engines").is_dir():
        parser.error(f"{arguments.against} is no checkout of Longtable")
    checkouts = [child.ROOT, arguments.against.resolve()] if arguments.against else [child.ROOT]
    runs = [child.run(arguments.only, SECONDS, MEGABYTES, checkout) for checkout in checkouts]
    table = Table("Refusal", *map(str, checkouts))
    for name in runs[0]:
        table.add_row(name, *(cell(run[name]) for run in runs))
    met = (f"{sum(map(meets_target, run.values()))} of {len(run)}" for run in runs)
    table.add_row(f"Under {TARGET_MS} ms and {TARGET_MB} MB", *met)
    Console(width=130).print(table)


if __name__ == "__main__":
    main()
