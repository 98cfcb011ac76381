"""Which words are shown as pictures. Sentences are marked last, since a plan's terms share their phrases."""

import re
from dataclasses import replace
from typing import get_args

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.records import Landscape
from engines.core import Choice, Group, Prompt
from engines.core.words.symbols import beside, symbol

# Small letters only, which leaves the names of components alone.
WORDS = {
    **{name: name for name in (*ITEMS, *get_args(Landscape))},
    "coin": "coins?",
    "helm": r"(?<=\d )helm points?",
    "step": r"(?<=\d )(?:cartographer )?steps?",
    "tile": r"(?<=\d )double tiles?",
    "round": "round workers?",
    "square": "square workers?",
}
# Their pictures do not tell a newcomer what they are.
SPELT_OUT = ("step", "tile", "round", "square")
PATTERN = re.compile("|".join(rf"\b(?P<{key}>{words})\b" for key, words in WORDS.items()))


def pictured(text: str) -> str:
    """Keep players' names out of it."""
    return PATTERN.sub(_marked, text)


def _marked(found: re.Match[str]) -> str:
    key = found.lastgroup or ""
    return beside(key, found[0]) if key in SPELT_OUT else symbol(key, found[0])


def added(asked: Prompt) -> Prompt:
    return replace(
        asked,
        question=pictured(asked.question),
        detail=pictured(asked.detail),
        groups=tuple(map(_group, asked.groups)),
    )


def _group(group: Group) -> Group:
    choices = tuple(map(_choice, group.choices))
    return replace(group, choices=choices, note=pictured(group.note), missing=pictured(group.missing))


def _choice(choice: Choice) -> Choice:
    return replace(choice, hint=pictured(choice.hint)) if choice.hint else choice
