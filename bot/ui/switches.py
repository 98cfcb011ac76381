"""Controls generated from a model of switches: a table's options, or a player's habits."""

import json
from typing import Any

from bot.tables import pace
from bot.ui.controls import Row, Select, option, select
from bot.ui.text import plain
from engines.core import Switches


def summary(switches: Switches, only_given: bool = False) -> str:
    return ", ".join(
        f"{field['title']} {_label(getattr(switches, name)).lower()}"
        for name, field in _fields(switches)
        if name in switches.model_fields_set or not only_given
    )


def blocks(switches: Switches, action: str, *arguments: object) -> list[str | Row]:
    """A caption and a select for each switch. An option's value is JSON."""
    found: list[str | Row] = []
    for name, field in _fields(switches):
        current = getattr(switches, name)
        options = [
            option(_label(value), json.dumps(value), chosen=value == current) for value in _values(field)
        ]
        found.append(f"**{plain(field['title'])}**\n{plain(field.get('description', ''))}")
        found.append([select(field["title"], options, action, *arguments, name)])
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


def _fields(switches: Switches) -> list[tuple[str, dict[str, Any]]]:
    return list(switches.model_json_schema()["properties"].items())


def _values(field: dict[str, Any]) -> list[object]:
    if "enum" in field:
        return list(field["enum"])
    if field["type"] == "boolean":
        return [True, False]
    return list(range(field["minimum"], field["maximum"] + 1, field.get("multipleOf", 1)))


def _label(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return str(value).replace("_", " ").capitalize()
