"""What every prompt and picture must keep within."""

import re
from functools import lru_cache

from bot.tables.seats.roster import Roster
from bot.tables.viewpoint import Viewpoint
from bot.ui.choices import PanelStep
from bot.ui.panel import layout
from db import Seat, Table
from render import Picture
from render.common import lettering

LONGEST_NAMES = ["W" * 32, "Ж_" * 16, "龍" * 32, "*gjpqy*" * 4, "M" * 32]


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk(filter(None, [component.get("accessory")]))


def check_components(components):
    """Discord's limits, including those that simcord lets through."""
    found = list(walk(components))
    ids = [component["custom_id"] for component in found if "custom_id" in component]
    assert len(found) <= 40
    assert sum(len(component.get("content", "")) for component in found) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for component in found:
        assert component["type"] != 1 or len(component["components"]) <= 5
        assert len(component.get("label", "")) <= 80
        assert all(len(item["description"]) <= 1024 for item in component.get("items", []))
        if component["type"] == 3:
            values = [option["value"] for option in component["options"]]
            assert 1 <= len(set(values)) == len(values) <= 25
            assert max(map(len, values)) <= 100
            assert component["max_values"] <= len(values)


def check_prompt_fits(game, seat, view, moves, prompt, menu):
    seats = [
        Seat(name, 2**62, prompt=99999, awaited=True, note="*" * 999, lessons="{}") for name in LONGEST_NAMES
    ]
    table = Table(9_999_999, 2**62, 2**62, game.id, "{}", 0, 0, "playing", pace=300, hints=True, seats=seats)
    viewpoint = Viewpoint(
        table, game, game.parts(), seat, view, (seat,), moves, None, Roster([]), can_undo=True
    )
    page = layout(
        viewpoint,
        prompt,
        [Picture(b"", "alt")] * 3,
        PanelStep("", menu),
        ["long story " * 9] * 50,
        "warning " * 99,
    )
    check_components(page.content()["view"].to_components())
    for group in prompt.groups:
        assert group.choices or group.missing
        assert all(len(choice.label) <= (100 if group.listed else 80) for choice in group.choices)


@lru_cache(maxsize=4096)
def solid(text, size, bold):
    """The pixels of a label that owe nothing to what is behind them."""
    return lettering.lettering(text, size, bold).mask.point([0] * 255 + [255])


def check_lettering(canvas):
    assert canvas.bounds.width == 1200
    labels = sorted(canvas.labels, key=lambda label: label.ink.y)
    for at, label in enumerate(labels):
        assert label.size >= 20, f"too small: {label}"
        assert not label.cropped, f"is cropped: {label}"
        assert canvas.bounds.contains(label.ink), label
        for other in labels[at + 1 :]:
            if other.ink.y >= label.ink.bottom:
                break
            assert not label.ink.overlaps(other.ink), f"{label} overlaps {other}"
    for text, size, ink, colour, bold, _ in labels:
        shown = canvas.image.crop((ink.x, ink.y, ink.right, ink.bottom))
        whole = shown.copy()
        whole.paste(colour, (0, 0), solid(text, size, bold))
        assert shown.tobytes() == whole.tobytes(), f"is covered: {text!r} at {ink}"


def check_sheets(sheets, most=3):
    """As a phone shows them, they can be read."""
    assert 1 <= len(sheets) <= most
    for sheet in sheets:
        assert sheet.subject
        assert sheet.bounds.height <= 790, f"{sheet.subject} is {sheet.bounds.height} tall"
        check_lettering(sheet)
        for label in sheet.labels:
            assert label.size >= 40, f"too small: {label}"
        for icon in sheet.icons:
            assert icon.size >= 44, f"too small: {icon}"
            assert sheet.bounds.contains(icon.ink), f"is cropped: {icon}"


def cut_short(canvas, names=()):
    """The lettering that ends in an ellipsis, other than these names."""
    # After "1, 3, 6" it is the game's own way to say "and so on".
    texts = (label.text for label in canvas.labels if re.search(r"(?<!\d, \d)…$", label.text))
    return [text for text in texts if text == "…" or not any(name.startswith(text[:-1]) for name in names)]
