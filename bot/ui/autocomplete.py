"""What autocomplete and fixed choices offer.

Clients often send a suggestion's label in place of its value. So a label is its value, with any explanation
in ‹these› marks, and every option that has suggestions is read through `unlabelled`.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from discord import app_commands
from rapidfuzz import fuzz, process, utils

from bot.tables import Refusal, TableService
from bot.tables.clocks import pace
from bot.ui.controls import MOST_OPTIONS
from engines.core.notation.text import normalised
from engines.core.words.phrases import clip, count

LONGEST = 100  # a label or a value
# One that has lost its end to the delete key stops at the next move.
EXPLANATION = re.compile(r"‹[^‹›]*›|‹[^‹›;]*")


def unlabelled(typed: str) -> str:
    return " ".join(EXPLANATION.sub(" ", typed).split())


def _suggestion(value: str, about: str, before: str) -> app_commands.Choice[str]:
    """The explanation leaves out what the value says already."""
    about = about.replace("‹", "").replace("›", "")
    if about.casefold() == value.casefold() or about.casefold().startswith(f"{value.casefold()} "):
        about = about[len(value) :]
    about = "" if value.casefold().endswith(f" {about.casefold()}") else about.strip(" ·")
    if about.startswith("(") and about.find(")") == len(about) - 1:
        about = about[1:-1]
    value = f"{before} {value}".strip()
    room = LONGEST - len(value) - len(" ‹›")
    return app_commands.Choice(
        name=f"{value} ‹{clip(about, room)}›" if about and room > 5 else value, value=value
    )


def suggestions(
    typed: str, choices: Iterable[tuple[str, str]], before: str = ""
) -> list[app_commands.Choice[str]]:
    """Of these values with their explanations, the ones that contain what was typed, or else resemble it.

    `before` is what has been typed ahead of that, which each suggestion keeps.
    """
    typed = unlabelled(typed)
    labels = dict(choices)
    words = normalised(typed).split()
    found = [
        value for value in labels if all(word in f"{value} {labels[value]}".casefold() for word in words)
    ]
    found.sort(key=lambda value: not value.casefold().startswith(" ".join(words)))
    if not found:
        near = process.extract(
            typed, list(labels), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=55
        )
        found = [value for value, _, _ in near]
    whole = (_suggestion(value, labels[value], before) for value in found[:MOST_OPTIONS])
    return [each for each in whole if len(each.value) <= LONGEST]


def game_choices(service: TableService) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=game.title, value=game.id) for game in service.games.values()]


def durations(typed: str, usual: Sequence[str]) -> list[app_commands.Choice[str]]:
    """A bare number is offered with each unit, and anything else that reads as a time as it is."""
    typed = normalised(typed[:60])
    if typed.isdecimal():
        usual = [count(int(typed), unit) for unit in ("minute", "hour", "day")]
    elif typed:
        with suppress(Refusal):
            usual, typed = [pace.spoken(pace.duration(typed))], ""
    return suggestions(typed, zip(usual, usual, strict=True))


def usual_paces(typed: str) -> list[app_commands.Choice[str]]:
    return durations(typed, [pace.spoken(each) for each in pace.COMMON])
