"""Controls generated from a model of switches: a table's options, or a player's habits."""

import json

from bot.tables import pace
from bot.ui.controls import Row, Select, option, select
from bot.ui.text import plain
from engines.core import Switch, Switches
from engines.core.i18n import _
from engines.core.words.phrases import commas, labelled


def summary(switches: Switches, only_given: bool = False) -> str:
    """Each switch with its value, in one line."""
    names = [
        name for name in type(switches).model_fields if name in switches.model_fields_set or not only_given
    ]
    return commas(
        labelled(switches.switch(name).title, _label(switches.switch(name), getattr(switches, name)))
        for name in names
    )


def blocks(switches: Switches, action: str, *arguments: object) -> list[str | Row]:
    """A caption and a select for each switch. An option's value is JSON."""
    found: list[str | Row] = []
    for name in type(switches).model_fields:
        switch, current = switches.switch(name), getattr(switches, name)
        options = [
            option(_label(switch, value), json.dumps(value), chosen=value == current)
            for value in switches.values(name)
        ]
        found.append(f"**{plain(switch.title())}**\n{plain(switch.help() if switch.help else '')}")
        found.append([select(switch.title(), options, action, *arguments, name)])
    return found


def pace_select(current: int, action: str, *arguments: object) -> Select:
    paces = sorted({*pace.COMMON, current}, key=lambda each: (not each, each))
    options = [
        option(
            pace.spoken(each).capitalize(),
            str(each),
            "" if each else "Reminders, but no deadline",
            chosen=each == current,
        )
        for each in paces
    ]
    return select("Pace", options, action, *arguments)


def level_select(current: str, action: str, *arguments: object) -> Select:
    about = {
        "easy": "Makes slips; for a first game",
        "normal": "Plays with purpose",
        "hard": "Looks ahead, for a few seconds",
    }
    options = [
        option(f"{level.capitalize()} computer", level, hint, chosen=level == current)
        for level, hint in about.items()
    ]
    return select("Computer level", options, action, *arguments)


def _label(switch: Switch, value: object) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    return switch.labels[value]() if isinstance(value, str) else str(value)
