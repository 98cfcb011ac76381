"""What autocomplete and fixed choices offer."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from discord import app_commands
from rapidfuzz import fuzz, process, utils

from bot.tables import Hall, Refusal, pace
from bot.ui.controls import MOST_OPTIONS
from engines.core.phrases import clip, count


def suggestions(typed: str, choices: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Of these values with their labels, the ones that contain what was typed, or else resemble it."""
    labels = dict(choices)
    words = typed.casefold().split()
    found = [
        value for value in labels if all(word in f"{value} {labels[value]}".casefold() for word in words)
    ]
    found.sort(key=lambda value: not value.casefold().startswith(" ".join(words)))
    if not found:
        near = process.extract(
            typed, list(labels), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=55
        )
        found = [value for value, _, _ in near]
    return [app_commands.Choice(name=clip(labels[value], 100), value=value) for value in found[:MOST_OPTIONS]]


def game_choices(hall: Hall) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=game.title, value=game.id) for game in hall.games.values()]


def durations(typed: str, usual: Sequence[str]) -> list[app_commands.Choice[str]]:
    """A bare number is offered with each unit, and anything else that reads as a time as it is."""
    typed = typed.strip()[:60]
    if typed.isdecimal():
        usual = [count(int(typed), unit) for unit in ("minute", "hour", "day")]
    elif typed:
        with suppress(Refusal):
            usual, typed = [pace.spoken(pace.duration(typed))], ""
    return suggestions(typed, zip(usual, usual, strict=True))


def usual_paces(typed: str) -> list[app_commands.Choice[str]]:
    return durations(typed, [pace.spoken(each) for each in pace.COMMON])
