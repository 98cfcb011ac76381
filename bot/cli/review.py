"""`review`: going over an exported game."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot import review_sheets, reviewing
from bot.cli.inputs import read_export, refuse, write_files
from engines import GAMES
from engines.core import Box, Parts
from engines.core.review import words
from engines.core.review.decisions import RecordedMove
from engines.core.review.findings import Finding, Review
from engines.core.review.reviewer import Reviewer
from engines.core.words import lines
from engines.core.words.phrases import semicolons
from engines.core.words.symbols import shown
from render import PAINTERS, Scene
from render.common import charts


def review_export(
    file: Annotated[Path, typer.Argument(help="From /game export.")],
    out: Annotated[
        Path | None, typer.Option(help="A folder for the chart, and each turning point's pictures.")
    ] = None,
) -> None:
    """Say how an exported game was won and lost: the chances, the luck, and the turning points."""
    record: list[RecordedMove] = []
    saved, standing = read_export(file, record)
    game, review, spent = GAMES[saved.game], Review(), 0.0
    reviewer = Reviewer(game, record, review)
    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Reviewing", total=1)
        while not review.is_done:
            spent = reviewing.work(reviewer, spent, 0.2)
            progress.update(bar, completed=review.progress)
    if review.is_too_short:
        refuse(f"The game in {file} ended too soon to be worth a review.")

    names = ["".join(filter(str.isprintable, name)) for name in saved.players]
    typer.echo(game.title)
    for seat, name in enumerate(names):
        score = f"Score: {standing.scores[seat]}."
        chances = f"Chance of winning, from the start to near the end: {words.chances_of(review, seat)}."
        told = [f"\n{name}", score, chances, words.luck(review, seat), words.choices(review, seat)]
        typer.echo("\n   ".join(told))
    parts = game.parts(Box.of(saved.components))
    for number, point in enumerate(review.turning_points(), 1):
        typer.echo(shown(f"\n{number}. " + "\n   ".join(_told(reviewer, parts, point, names))))
    if review.is_cut_short:
        typer.echo(f"\n{words.CUT_SHORT()}")
    if out:
        write_files(out, dict(_pictures(reviewer, names)))


def _told(reviewer: Reviewer, parts: Parts, point: Finding, names: Sequence[str]) -> Iterator[str]:
    game, (suspect, comparison) = reviewer.game, point
    state = reviewer.moves[suspect.number].before
    stage = game.words.stage(game.view(state, suspect.seat))
    yield f"{stage}, move {suspect.number}, {names[suspect.seat]}: {words.verdict(game, point)}"
    better, played = (
        semicolons(lines.told(game, parts, state, suspect.seat, line)) for line in suspect.lines
    )
    yield f"Played: {played}"
    yield f"{'Better' if comparison.is_clear else 'Or'}: {better}"
    yield lines.worth(comparison)
    for heading, reasons in lines.reasons(game, comparison).items():
        yield heading
        yield from (f"- {reason}" for reason in reasons)


def _pictures(reviewer: Reviewer, names: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    game, review, painter = reviewer.game, reviewer.review, PAINTERS[reviewer.game.id]
    points, emblems = review.turning_points(), painter.emblems(game.view(reviewer.decisions[-1].after, None))
    yield "chances.png", charts.chances_chart(review, points, Scene.of(names, ()).names, emblems).png()
    for number, (suspect, _comparison) in enumerate(points, 1):
        position = game, reviewer.moves[suspect.number].before, suspect.seat, names
        better, played = (review_sheets.after(*position, line) for line in suspect.lines)
        for name, sheets in ("", review_sheets.as_asked(*position)), ("-played", played), ("-better", better):
            for nth, sheet in enumerate(sheets, 1):
                yield f"point-{number}{name}-{nth}.png", sheet.png()
