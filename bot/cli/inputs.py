"""What several commands read and write, and how they refuse."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError

from bot import data, replay
from bot.settings import BadLine, Settings
from engines import GAMES
from engines.core import AnyGame, Box, Result
from engines.core.faults import BadData
from engines.core.review.decisions import RecordedMove

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES))]


def read_corrected(folder: Path | None) -> dict[str, Box]:
    """The host's corrected components, by game. If any are faulty, it lists the faults and exits."""
    try:
        return data.read(folder) if folder else {}
    except BadData as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    except OSError as error:
        refuse(f"Cannot read {error.filename}: {error.strerror}.")


def read_export(file: Path, record: list[RecordedMove] | None = None) -> tuple[replay.Export, Result]:
    """An export and its final standing. It exits if the file cannot be read, or does not replay."""
    try:
        with file.expanduser().open("rb") as opened:
            saved = replay.read(opened.read(replay.MOST_BYTES + 1))
        return saved, replay.replay(saved, GAMES, record)
    except OSError as error:
        refuse(f"Cannot read {file}: {error.strerror}.")
    except replay.ReplayError as error:
        refuse(f"{file} does not replay. {error}")
    except ValueError as error:
        refuse(f"{file} is not a usable export: {error}.")


def game_named(name: str, players: int | None = None) -> AnyGame:
    """The game with that id. It exits if there is none, or if it does not take so many players."""
    game = GAMES.get(name.strip().casefold())
    if game is None:
        refuse(f"There is no game “{name}”. The games are: {', '.join(GAMES)}.")
    if players is not None and players not in game.players:
        refuse(f"{game.title} takes {game.players[0]} to {game.players[-1]} players, not {players}.")
    return game


def read_settings() -> Settings:
    try:
        return Settings.read()
    except ValidationError as error:
        fault = error.errors()[0]
        refuse(f"{str(fault['loc'][0]).upper()} is not usable: {fault['msg'].removeprefix('Value error, ')}.")
    except (OSError, UnicodeError, BadLine) as error:
        refuse(f"Cannot read .env: {error}.")


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, and print each one's path."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
            typer.echo(folder / name)
    except OSError as error:
        refuse(f"Cannot write to {folder}: {error.strerror}.")


def refuse(reason: str) -> NoReturn:
    """Print the reason on one line, and exit with a failure."""
    typer.echo(" ".join(reason.split()), err=True)
    raise typer.Exit(1)
