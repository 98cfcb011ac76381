"""`python -m bot` is the `longtable` command."""

from bot.cli import app

app(prog_name="longtable")
