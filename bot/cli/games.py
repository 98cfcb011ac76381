"""`simulate`, `render` and `replay`: games away from Discord."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot import simulate
from bot.cli.inputs import (
    GameName,
    game_named,
    read_corrected,
    read_export,
    read_settings,
    refuse,
    write_files,
)
from engines import GAMES
from engines.core import AnyGame, Switches
from engines.core.strategy.computer import LEVELS

Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]


def simulate_games(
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
        refuse(f"There is no kind of player “{unknown[0]}”. The kinds are: {', '.join(LEVELS)}.")
    kinds = [level for name in names for level in LEVELS if level == name]
    chosen = game_named(game, len(kinds))
    options = _options(chosen, option or [])
    box = read_corrected(read_settings().longtable_data).get(chosen.id)
    numbers = track(range(games), "Playing", console=Console(stderr=True), transient=True)
    report = simulate.simulate(chosen, kinds, numbers, seed, options, box)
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


def render_pictures(
    game: GameName,
    players: int = 2,
    seed: Seed = 0,
    at: Annotated[float, typer.Option(help="How far into the game, from 0 to 1.")] = 0.8,
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path(),
) -> None:
    """Draw a moment of a computer game: public.png, seat-0.png and so on, and each one's sheets."""
    chosen = game_named(game, players)
    if not 0 <= at <= 1:
        refuse("--at is a fraction from 0 to 1.")
    box = read_corrected(read_settings().longtable_data).get(chosen.id)
    state = simulate.position(chosen, players, seed, at, box)
    write_files(out, simulate.pictures(chosen, state, players))


def replay_export(file: Annotated[Path, typer.Argument(help="From /game export.")]) -> None:
    """Play an exported game again, and say where and why it differs if it does."""
    saved, standing = read_export(file)
    ending = "result" if saved.played_out else "scores as when it was ended early"
    typer.echo(f"{GAMES[saved.game].title}: {len(saved.moves)} moves replay to the same {ending}.")
    for name, score, rank in zip(saved.players, standing.scores, saved.ranks or standing.ranks, strict=True):
        typer.echo(f"{name}: {score}, place {rank}" if saved.ranks else f"{name}: {score}")


def _options(game: AnyGame, settings: list[str]) -> Switches:
    """The lobby options that the --option arguments give."""
    pairs = (setting.casefold().partition("=") for setting in settings)
    try:
        return game.options.model_validate({name.strip(): value.strip() for name, _, value in pairs})
    except ValidationError as error:
        fault, known = error.errors()[0], ", ".join(game.options.model_fields) or "none"
        refuse(f"--option {fault['loc'][0]}: {fault['msg']}. The options of {game.title} are: {known}.")
