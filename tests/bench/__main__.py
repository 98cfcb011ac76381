"""`make bench`: the figures of docs/figures.md, side by side in one run."""

import platform

from rich.console import Console
from rich.table import Table

from tests.bench import galaxy, payments, pictures

table = Table(
    "Measure", "Median", "Worst", "Target", title=f"Python {platform.python_version()}, {platform.machine()}"
)
for benchmark in (payments, pictures, galaxy):
    for row in benchmark.rows():
        table.add_row(*row)
Console(width=120).print(table)
