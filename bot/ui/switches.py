"""Controls generated from a model of switches: a table's options, or a player's automatic choices."""

import json
from typing import NamedTuple

from bot.tables.clocks import pace
from bot.ui.actions import Action
from bot.ui.controls import Row, Select, option, select
from bot.ui.text import plain
from engines.core import Switch, Switches
from engines.core.i18n import LANGUAGES, N_, NP_, Translatable, _, pgettext
from engines.core.words.phrases import capital, commas


class LevelWords(NamedTuple):
    """What a level of computer player is called."""

    name: Translatable  # in a sentence
    label: Translatable
    hint: Translatable


LEVELS = {
    "easy": LevelWords(
        NP_("a computer's level", "easy"), N_("Easy computer"), N_("Makes slips; for a first game")
    ),
    "normal": LevelWords(
        NP_("a computer's level", "normal"), N_("Normal computer"), N_("Plays with purpose")
    ),
    "hard": LevelWords(
        NP_("a computer's level", "hard"), N_("Hard computer"), N_("Looks ahead, for a few seconds")
    ),
}


def summary(switches: Switches, only_given: bool = False) -> str:
    """Each switch with its value, in one line."""
    names = [
        name for name in type(switches).model_fields if name in switches.model_fields_set or not only_given
    ]
    told = []
    for name in names:
        switch = switches.switch(name)
        value = _value_text(switch, getattr(switches, name))
        told.append(pgettext("a switch and its value", "{switch} {value}", switch=switch.title, value=value))
    return commas(told)


def blocks(switches: Switches, action: Action, *arguments: object) -> list[str | Row]:
    """A caption and a select for each switch. An option's value is JSON."""
    found: list[str | Row] = []
    for name in type(switches).model_fields:
        switch, current = switches.switch(name), getattr(switches, name)
        options = [
            option(capital(_value_text(switch, value)), json.dumps(value), chosen=value == current)
            for value in switches.values(name)
        ]
        about = switch.help() if switch.help else ""
        found.append(f"**{plain(switch.title())}**\n{plain(about)}")
        found.append([select(switch.title(), options, action, *arguments, name)])
    return found


def pace_select(current: int, action: Action, *arguments: object) -> Select:
    paces = sorted({*pace.COMMON, current}, key=lambda each: (each == pace.RELAXED, each))
    options = [
        option(
            capital(pace.spoken(each)),
            str(each),
            _("Reminders, but no deadline") if each == pace.RELAXED else "",
            chosen=each == current,
        )
        for each in paces
    ]
    return select(_("Pace"), options, action, *arguments)


def level_name(level: str) -> str:
    """A computer's level, as it stands in a sentence."""
    return LEVELS[level].name()


def level_select(current: str, action: Action, *arguments: object) -> Select:
    options = [
        option(words.label(), level, words.hint(), chosen=level == current) for level, words in LEVELS.items()
    ]
    return select(_("Computer level"), options, action, *arguments)


def _value_text(switch: Switch, value: object) -> str:
    """A value as it stands in a sentence."""
    if isinstance(value, bool):
        return pgettext("a switch", "on") if value else pgettext("a switch", "off")
    return switch.labels[value]() if isinstance(value, str) else str(value)


def language_select(chosen: str, action: Action, *arguments: int | str, or_discords: bool = False) -> Select:
    """A select of the languages. With `or_discords`, choosing none leaves it to Discord."""
    options = [option(each.name, code, chosen=code == chosen, emoji="🌐") for code, each in LANGUAGES.items()]
    if or_discords:
        options.insert(0, option(_("Language: as in Discord"), "discord", chosen=not chosen, emoji="🌐"))
    return select(_("Language"), options, action, *arguments)
