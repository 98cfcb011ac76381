"""The `longtable` command."""

import asyncio
import json
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot import backups, data, logs
from bot import replay as replays
from bot import simulate as computer_games
from bot.serve import CannotConnect, serve
from bot.settings import Settings
from bot.tables.timekeeper import BEAT
from db import Unusable, files
from engines import GAMES
from engines.core import AnyGame, Box, Switches
from engines.core.computer import LEVELS
from engines.core.faults import BadData

app = typer.Typer(
    help="A Discord bot that referees tabletop games played over days.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, such as the token
)
data_commands = typer.Typer(help="Correct a game's components.", no_args_is_help=True)
app.add_typer(data_commands, name="data")
Folder = Annotated[Path | None, typer.Argument(help="By default LONGTABLE_DATA, or else longtable-data.")]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES))]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env here."
)


@app.command()
def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, start the demo.")] = False,
) -> None:
    """Run the bot."""
    settings = _settings()
    if token := settings.discord_token.get_secret_value():
        _run(serve(settings, _corrected(settings.longtable_data)), logging.INFO, token)
    elif or_demo:
        typer.echo(f"{NO_TOKEN}\nUntil then, here is the demo.\n")
        demo()
    else:
        _refuse(f"{NO_TOKEN} To try it without Discord, use: longtable demo")


@app.command()
def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The channel's port; 0 takes any free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in a browser, on a local imitation of Discord. No account is needed."""
    if not find_spec("simcord"):
        _refuse("The demo is an extra. Install it from a clone of Longtable with: pip install '.[demo]'")
    from bot.demo.stage import run_demo

    settings = _settings()
    path, corrected = (
        settings.longtable_db.with_name("longtable-demo.db"),
        _corrected(settings.longtable_data),
    )
    _run(run_demo(path, port, browser, corrected), logging.WARNING)


@app.command()
def simulate(
    game: GameName,
    seats: Annotated[str, typer.Option(help=f"One kind per seat: {', '.join(LEVELS)}.")] = "normal,normal",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Seed = 0,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A lobby option.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Play games between computer players, with the seats rotated."""
    names = seats.casefold().replace(",", " ").split()
    if unknown := [name for name in names if name not in LEVELS]:
        _refuse(f"There is no kind of player “{unknown[0]}”. The kinds are: {', '.join(LEVELS)}.")
    kinds = [level for name in names for level in LEVELS if level == name]
    chosen = _game(game, len(kinds))
    options, box = _options(chosen, option or []), _corrected(_settings().longtable_data).get(chosen.id)
    numbers = track(range(games), "Playing", console=Console(stderr=True), transient=True)
    report = computer_games.simulate(chosen, kinds, numbers, seed, options, box)
    if as_json:
        typer.echo(json.dumps(asdict(report)))
        return
    table = Table("Player", "Wins", "Share", "Mean score")
    for seat in report.seats:
        table.add_row(
            seat.kind, f"{seat.wins:g}", f"{seat.wins / report.games:.0%}", f"{seat.mean_score:.1f}"
        )
    Console().print(table)
    typer.echo(
        f"{report.finished} of {games} finished: {report.decisions} decisions in {report.seconds:.1f} s."
    )


@app.command()
def render(
    game: GameName,
    players: int = 2,
    seed: Seed = 0,
    at: Annotated[float, typer.Option(help="How far into the game, from 0 to 1.")] = 0.8,
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path(),
) -> None:
    """Draw a moment of a computer game: public.png, and seat-0.png and so on."""
    chosen = _game(game, players)
    if not 0 <= at <= 1:
        _refuse("--at is a fraction from 0 to 1.")
    box = _corrected(_settings().longtable_data).get(chosen.id)
    pictures = computer_games.pictures(
        chosen, computer_games.position(chosen, players, seed, at, box), players
    )
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, png in pictures.items():
            (out / name).write_bytes(png)
            typer.echo(out / name)
    except OSError as error:
        _refuse(f"Cannot write to {out}: {error.strerror}.")


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The copy to write, or a folder for it.")]) -> None:
    """Copy the database, even while the bot runs."""
    path, file = _settings().longtable_db, file.expanduser()
    copy = backups.named(path, file, time.time()) if file.is_dir() else file
    try:
        files.back_up(path, copy)
    except Unusable as error:
        _refuse(str(error))
    typer.echo(f"Wrote {copy}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    try:
        aside = asyncio.run(backups.restore(file.expanduser(), _settings().longtable_db))
    except Unusable as error:
        _refuse(str(error))
    typer.echo(f"Restored {file}." + f" The database that it replaces is now {aside}." * bool(aside))


@app.command()
def health() -> None:
    """Succeed if the bot is running, connected to Discord, and able to store moves."""
    try:
        pulse = files.pulse(_settings().longtable_db)
    except Unusable as error:
        _refuse(str(error))
    if pulse is None or abs(time.time() - pulse) > 3 * BEAT:
        _refuse(
            f"The bot was last connected {time.ctime(pulse)}." if pulse else "The bot has never connected."
        )
    typer.echo("The bot is up and connected.")


@app.command()
def replay(file: Annotated[Path, typer.Argument(help="From /game export.")]) -> None:
    """Play an exported game again, and say where and why it differs if it does."""
    try:
        with file.expanduser().open("rb") as opened:
            saved = replays.read(opened.read(replays.MOST_BYTES + 1))
        standing = replays.replay(saved, GAMES)
    except OSError as error:
        _refuse(f"Cannot read {file}: {error.strerror}.")
    except replays.Differs as error:
        _refuse(f"{file} does not replay. {error}")
    except ValueError as error:
        _refuse(f"{file} is not a usable export: {error}.")
    ending = "result" if saved.played_out else "scores as when it was ended early"
    typer.echo(f"{GAMES[saved.game].title}: {len(saved.moves)} moves replay to the same {ending}.")
    for name, score, rank in zip(saved.players, standing.scores, saved.ranks or standing.ranks, strict=True):
        typer.echo(f"{name}: {score}" + f", place {rank}" * bool(saved.ranks))


@data_commands.command()
def export(
    game: GameName,
    folder: Folder = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that you changed.")] = False,
) -> None:
    """Write a game's component data to FOLDER/GAME, to be corrected."""
    chosen, folder = _game(game), _data_folder(folder)
    try:
        typer.echo(
            f"Wrote {data.export(chosen, folder, overwrite)}. After editing it: longtable data check {folder}"
        )
    except OSError as error:
        _refuse(f"Cannot write to {folder}: {error.strerror}.")


@data_commands.command()
def check(folder: Folder = None) -> None:
    """Validate corrected data, and play trial games with it."""
    folder = _data_folder(folder)
    for name, box in _corrected(folder).items():
        ours, theirs = json.loads(GAMES[name].box.text), json.loads(box.text)
        changed = ", ".join(file for file in ours if ours[file] != theirs[file])
        typer.echo(f"{GAMES[name].title} is in order. Changed: {changed or 'nothing'}.")
    if folder != _settings().longtable_data:
        typer.echo(f"For new tables to use it, set LONGTABLE_DATA={folder} and restart the bot.")


def _data_folder(given: Path | None) -> Path:
    return given.expanduser() if given else _settings().longtable_data or Path("longtable-data")


def _corrected(folder: Path | None) -> dict[str, Box]:
    try:
        return data.read(folder) if folder else {}
    except BadData as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    except OSError as error:
        _refuse(f"Cannot read {error.filename}: {error.strerror}.")


def _game(name: str, players: int | None = None) -> AnyGame:
    game = GAMES.get(name.strip().casefold())
    if game is None:
        _refuse(f"There is no game “{name}”. The games are: {', '.join(GAMES)}.")
    if players is not None and players not in game.players:
        _refuse(f"{game.title} takes {game.players[0]} to {game.players[-1]} players, not {players}.")
    return game


def _options(game: AnyGame, settings: list[str]) -> Switches:
    pairs = (setting.casefold().partition("=") for setting in settings)
    try:
        return game.options.model_validate({name.strip(): value.strip() for name, _, value in pairs})
    except ValidationError as error:
        fault, known = error.errors()[0], ", ".join(game.options.model_fields) or "none"
        _refuse(f"--option {fault['loc'][0]}: {fault['msg']}. The options of {game.title} are: {known}.")


def _settings() -> Settings:
    try:
        return Settings.read()
    except ValidationError as error:
        fault = error.errors()[0]
        _refuse(
            f"{str(fault['loc'][0]).upper()} is not usable: {fault['msg'].removeprefix('Value error, ')}."
        )
    except (OSError, UnicodeError) as error:
        _refuse(f"Cannot read .env: {error}.")


def _run(main: Coroutine[Any, Any, None], level: int, token: str = "") -> None:
    logs.start(level, token)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(main)
    except (Unusable, CannotConnect) as error:
        _refuse(str(error))


def _refuse(reason: str) -> NoReturn:
    typer.echo(" ".join(reason.split()), err=True)
    raise typer.Exit(1)
