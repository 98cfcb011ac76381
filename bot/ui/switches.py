"""Controls generated from a model of switches: a table's options, or a player's habits."""

import json
from typing import Any

from bot.ui.controls import Row, option, select
from bot.ui.text import plain
from engines.core import Switches


def summary(switches: Switches) -> str:
    return ", ".join(
        f"{field['title']} {_label(getattr(switches, name)).lower()}" for name, field in _fields(switches)
    )


def blocks(switches: Switches, action: str, table_id: int) -> list[str | Row]:
    """A caption and a select for each switch. An option's value is JSON."""
    found: list[str | Row] = []
    for name, field in _fields(switches):
        current = getattr(switches, name)
        options = [
            option(_label(value), json.dumps(value), chosen=value == current) for value in _values(field)
        ]
        found.append(f"**{plain(field['title'])}**\n{plain(field.get('description', ''))}")
        found.append([select(field["title"], options, action, table_id, name)])
    return found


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
