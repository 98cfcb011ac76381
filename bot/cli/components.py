"""`data export` and `data check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot import data
from bot.cli.inputs import GameName, game_named, read_corrected, read_settings, refuse
from engines import GAMES

Folder = Annotated[Path | None, typer.Argument(help="By default LONGTABLE_DATA, or else longtable-data.")]


def export(
    game: GameName,
    folder: Folder = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that you changed.")] = False,
) -> None:
    """Write a game's component data to FOLDER/GAME, to be corrected."""
    chosen, folder = game_named(game), _data_folder(folder)
    try:
        written = data.export(chosen, folder, overwrite)
    except OSError as error:
        refuse(f"Cannot write to {folder}: {error.strerror}.")
    typer.echo(f"Wrote {written}. After editing it: longtable data check {folder}")


def check(folder: Folder = None) -> None:
    """Validate corrected data, and play trial games with it."""
    folder = _data_folder(folder)
    for name, box in read_corrected(folder).items():
        ours, theirs = json.loads(GAMES[name].box.text), json.loads(box.text)
        changed = ", ".join(file for file in ours if ours[file] != theirs[file])
        typer.echo(f"{GAMES[name].title} is in order. Changed: {changed or 'nothing'}.")
    if folder != read_settings().longtable_data:
        typer.echo(f"For new tables to use it, set LONGTABLE_DATA={folder} and restart the bot.")


def _data_folder(given: Path | None) -> Path:
    if given:
        return given.expanduser()
    return read_settings().longtable_data or Path("longtable-data")
