"""What autocomplete and fixed choices offer.

Clients often send a suggestion's label in place of its value. So a label is its value, with any explanation
in ‹these› marks, and every option that has suggestions is read through `unlabelled`.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from discord import app_commands
from rapidfuzz import fuzz, process, utils

from bot.tables import Refusal, TableService
from bot.tables.clocks import pace
from bot.ui.controls import MOST_OPTIONS
from engines.core.i18n import ENGLISH, ngettext, speaking
from engines.core.notation.text import loosely, normalised
from engines.core.words.phrases import clip

LONGEST = 100  # a label or a value
# One that has lost its end to the delete key stops at the next move.
EXPLANATION = re.compile(r"‹[^‹›]*›|‹[^‹›;]*")


def unlabelled(typed: str) -> str:
    """What was typed or chosen, without the explanations of any suggestions."""
    return " ".join(EXPLANATION.sub(" ", typed).split())


def suggestions(
    typed: str, choices: Iterable[tuple[str, str]], before: str = ""
) -> list[app_commands.Choice[str]]:
    """Suggest those choices that contain what was typed, or else resemble it.

    A choice is a value and its explanation. `before` is what has been typed ahead, which each one keeps.
    """
    typed = unlabelled(typed)
    labels = dict(choices)
    words = loosely(typed).split()
    texts = {value: loosely(f"{value} {about}") for value, about in labels.items()} if words else labels
    found = [value for value, text in texts.items() if all(word in text for word in words)]
    found.sort(key=lambda value: not value.casefold().startswith(" ".join(words)))
    if not found:
        near = process.extract(
            normalised(typed),
            list(labels),
            scorer=fuzz.ratio,
            processor=utils.default_process,
            score_cutoff=55,
        )
        found = [value for value, _likeness, _index in near]
    whole = (_suggestion(value, labels[value], before) for value in found[:MOST_OPTIONS])
    return [each for each in whole if len(each.value) <= LONGEST]


def _suggestion(value: str, about: str, before: str) -> app_commands.Choice[str]:
    about = _without_echo(about.replace("‹", "").replace("›", ""), value)
    name = value = f"{before} {value}".strip()
    room = LONGEST - len(value) - len(" ‹›")
    if about and room > 5:
        name = f"{value} ‹{clip(about, room)}›"
    return app_commands.Choice(name=name, value=value)


def _without_echo(about: str, value: str) -> str:
    """The explanation, less a beginning that only repeats the value, since the two are read as one line."""
    if f"{about.casefold()} ".startswith(f"{value.casefold()} "):
        about = about[len(value) :]
    if value.casefold().endswith(f" {about.casefold()}"):
        return ""
    about = about.strip(" ·")
    is_bracketed = about.startswith("(") and about.find(")") == len(about) - 1
    return about[1:-1] if is_bracketed else about


def game_choices(service: TableService) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=app_commands.locale_str(game.info.title.english), value=game.id)
        for game in service.games.values()
    ]


def durations(typed: str, usual: Callable[[], list[str]]) -> list[app_commands.Choice[str]]:
    """Suggest lengths of time: a bare number with each unit, a length as it is read, or the usual ones.

    Each is worded twice: its value in English, and its explanation for the reader.
    """
    typed = normalised(typed[:60])
    lengths = usual
    if typed.isdecimal():
        lengths = partial(_in_each_unit, int(typed))
    elif typed:
        with suppress(Refusal):
            lengths = partial(_paces, [pace.duration(typed)])
            typed = ""
    with speaking(ENGLISH):
        values = lengths()
    return suggestions(typed, zip(values, lengths(), strict=True))


def usual_paces(typed: str) -> list[app_commands.Choice[str]]:
    return durations(typed, partial(_paces, pace.COMMON))


def _paces(seconds: Iterable[int]) -> list[str]:
    return [pace.spoken(each) for each in seconds]


def _in_each_unit(number: int) -> list[str]:
    return [
        ngettext("{count} minute", "{count} minutes", number),
        ngettext("{count} hour", "{count} hours", number),
        ngettext("{count} day", "{count} days", number),
    ]
