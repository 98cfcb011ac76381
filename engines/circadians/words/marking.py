"""The symbols in messages. A resource, a place and a track have their own names as keys."""

import re
from dataclasses import replace

from engines.circadians.components.effects import Instant
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.rules.goods import KINDS
from engines.circadians.words.things import the
from engines.core import Prompt
from engines.core.counts import kinds
from engines.core.words.symbols import beside, symbol

POINTS, RIVAL, CANTINA = "points", "rival", "cantina"
FARM, UPGRADE, HARVESTER = "farm", "upgrade", "harvester"
THINGS = {
    "take_farm": FARM,
    "lose_farm": FARM,
    "take_upgrade": UPGRADE,
    "lose_upgrade": UPGRADE,
    "move": HARVESTER,
    "play_item": "card",
}
AMOUNT = re.compile(r"(?<=\d) (water|algae|energy|gems?|dice|die|(?:item )?cards?|points?)\b")
KEYS = {"gems": "gem", "dice": "die", "cards": "card", "point": POINTS}


def face_key(value: int) -> str:
    return f"face{value}"


def face(value: int, article: str = "") -> str:
    """In words, a die is its value, after any article."""
    return symbol(face_key(value), f"{article} {value}".strip())


def place(parts: CircadiansParts, name: str) -> str:
    """As a sentence names it, with its symbol after any article."""
    words = the(parts, name)
    bare = words.removeprefix("the ")
    return words.removesuffix(bare) + beside(name, bare)


def key_of(effect: Instant) -> str:
    """The symbol that best stands for an effect, if any does."""
    if effect.op == "gain":
        return KINDS[max(kinds(effect.get))] if any(effect.get) else ""
    if effect.op == "lose":
        return KINDS[max(kinds(effect.what))] if any(effect.what) else ""
    return THINGS.get(effect.op, "")


def pictured(text: str) -> str:
    """With a symbol for whatever is counted. It must hold no player's name."""

    def mark(found: re.Match[str]) -> str:
        noun = found[1].removeprefix("item ")
        return symbol(KEYS.get(noun, noun), found[0])

    return AMOUNT.sub(mark, text)


def with_symbols(prompt: Prompt) -> Prompt:
    """Labels stay in words. So do the hints in a list, where Discord shows no emoji."""
    groups = []
    for group in prompt.groups:
        choices = group.choices
        if not group.listed:
            choices = tuple(replace(choice, hint=pictured(choice.hint)) for choice in choices)
            group = replace(group, title=pictured(group.title))
        groups.append(replace(group, choices=choices, note=pictured(group.note)))
    question, detail = pictured(prompt.question), pictured(prompt.detail)
    return replace(prompt, question=question, detail=detail, groups=tuple(groups))
