"""What every game shares. Start at `game.py`, which has the contract."""

from engines.core.automatic import AutoChoices, AutoPlay
from engines.core.box import Box, Parts, Record
from engines.core.chance import Chance
from engines.core.decks import Decks, Loadout
from engines.core.game import AnyGame, Game
from engines.core.info import GameInfo
from engines.core.moves import Event, IllegalMove, Move, Outcome, Verb
from engines.core.planning.contract import Facts, Planning, Terms
from engines.core.results import Placing, RankNote, Result
from engines.core.saves import SaveFormat
from engines.core.strategy.contract import SearchStyle, Strategy
from engines.core.switches import Switch, Switches
from engines.core.words.contract import Lesson, Offer, Passage, Stage, Topic, Words
from engines.core.words.prompts import Choice, Group, Prompt
from engines.core.words.results import ResultWords, ScorePart

__all__ = [
    "AnyGame",
    "AutoChoices",
    "AutoPlay",
    "Box",
    "Chance",
    "Choice",
    "Decks",
    "Event",
    "Facts",
    "Game",
    "GameInfo",
    "Group",
    "IllegalMove",
    "Lesson",
    "Loadout",
    "Move",
    "Offer",
    "Outcome",
    "Parts",
    "Passage",
    "Placing",
    "Planning",
    "Prompt",
    "RankNote",
    "Record",
    "Result",
    "ResultWords",
    "SaveFormat",
    "ScorePart",
    "SearchStyle",
    "Stage",
    "Strategy",
    "Switch",
    "Switches",
    "Terms",
    "Topic",
    "Verb",
    "Words",
]
