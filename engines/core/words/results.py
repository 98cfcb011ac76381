"""A result in words: the parts of a score, the reasons for a rank, and the automata's names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from engines.core.i18n import N_, Translatable, pgettext
from engines.core.results import Placing, RankNote, Result
from engines.core.words.phrases import sentences

# A table adds these to a game's own notes.
LAST_PLAYER, RESIGNED, VOTED_OUT = RankNote("last_player"), RankNote("resigned"), RankNote("voted_out")
FORFEITED = RankNote("forfeited")
TABLE_NOTES = {
    FORFEITED.kind: N_("Whoever forfeited or resigned ranks last."),
    LAST_PLAYER.kind: N_("The last player left wins."),
    RESIGNED.kind: N_("Whoever resigned ranks last."),
    VOTED_OUT.kind: N_("Whoever was voted out or resigned ranks last."),
}


class ScorePart(NamedTuple):
    """The names of one part of a score."""

    heading: Translatable  # "End bonus"
    noun: Translatable  # inside a sentence: "end bonus"


@dataclass(frozen=True)
class ResultWords:
    """What a game calls the keys in its results. A stored result keeps its keys, so none may be removed."""

    parts: Mapping[str, ScorePart]
    # These may use {points}, {figures}, and the names {winner} and {loser}.
    notes: Mapping[str, Translatable] = field(default_factory=dict)
    automata: Mapping[str, Translatable] = field(default_factory=dict)

    def part(self, key: str) -> ScorePart:
        return self.parts[key]

    def placings(self, result: Result, names: Sequence[str]) -> list[tuple[int, Placing]]:
        """Everyone by name, best first, each with their seat. Automata are numbered after the seats."""
        seated = map(Placing, names, result.scores, result.ranks, result.breakdown)
        automata = (each._replace(name=self.automata[each.name]()) for each in result.automata)
        return sorted(enumerate([*seated, *automata]), key=lambda entry: entry[1].rank)

    def note(self, result: Result, names: Sequence[str]) -> str:
        """Why the ranks are not simply the order of the scores, if they are not."""
        known = {**TABLE_NOTES, **self.notes}

        def told(note: RankNote) -> str:
            parted = {role: names[seat] for role, seat in zip(("winner", "loser"), note.seats, strict=False)}
            return known[note.kind](points=note.points, figures=_compared(note.figures), **parted)

        return sentences(*map(told, result.notes))


def _compared(figures: Sequence[int]) -> str:
    """The figures of a tie-break, as in "7 to 5"."""

    def against(first: str, second: str) -> str:
        return pgettext("a score against another", "{first} to {second}", first=first, second=second)

    return reduce(against, map(str, figures)) if figures else ""
