"""What every game shares."""

from engines.core.box import Box, Parts, Record
from engines.core.chance import Chance
from engines.core.game import AnyGame, Game, Kit, Switches
from engines.core.moves import Event, IllegalMove, Move, Outcome, Verb
from engines.core.prompts import Choice, Group, Prompt
from engines.core.results import Placing, Result
from engines.core.words import Lesson, Offer, Passage, Terms, Topic, Words

__all__ = [
    "AnyGame",
    "Box",
    "Chance",
    "Choice",
    "Event",
    "Game",
    "Group",
    "IllegalMove",
    "Kit",
    "Lesson",
    "Move",
    "Offer",
    "Outcome",
    "Parts",
    "Passage",
    "Placing",
    "Prompt",
    "Record",
    "Result",
    "Switches",
    "Terms",
    "Topic",
    "Verb",
    "Words",
]
