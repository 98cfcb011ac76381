"""Reading what earlier releases stored. The English here is theirs, and must not follow any rewording."""

import re

from engines.core import Move
from engines.gizmos.planning.terms import (
    GizmosDeal,
    GizmosFixedDeal,
    GizmosFreeBuildDeal,
    GizmosPaymentDeal,
    GizmosResearchDeal,
    GizmosTerms,
)

COLOUR = "(?:red|yellow|blue|black)"
MARBLES = rf"nothing|\d+ {COLOUR}(?: \+ \d+ {COLOUR})*"
CONVERSION = rf"{COLOUR} (?:doubled|→ {COLOUR})"

# By verb, the sentences that told only what follows from the move and the cards.
FIXED = {
    "pick": rf"Pick {COLOUR}",
    "spend": rf"Set aside 1 {COLOUR}",
    "pay": r"Pay using converters [\d, ]*",
    "file": r"File \d+ · .+",
    "order": r"Put back next: \d+ · .+",
    "use": r"Use \d+ to .+",
    "draw": "Draw another marble",
    "stop": "Give up the rest of this effect",
    "end": "End your turn",
    "pass": "Pass",
    "take": "Take none of the cards",
}
RESEARCH = r"Research (?P<cards>\d+) cards? of level I+"
FREE_BUILD = r"Build \d+ for free · .+"
BUILD = rf"Build \d+ for (?P<marbles>{MARBLES}) · .+"
PAY = rf"Pay (?P<marbles>{MARBLES})(?: \((?P<conversions>{CONVERSION}(?:, {CONVERSION})*)\))?"


def upgrade_terms(parts: object, move: Move, deal: str, setting: str) -> GizmosTerms:
    """The terms that a stored sentence told. Raises `ValueError` if it is none that this move had."""
    return GizmosTerms(deal=_deal(move.verb, deal))


def _deal(verb: str, sentence: str) -> GizmosDeal:
    if verb in FIXED and re.fullmatch(FIXED[verb], sentence):
        return GizmosFixedDeal()
    if verb == "research" and (told := re.fullmatch(RESEARCH, sentence)):
        return GizmosResearchDeal(cards=int(told["cards"]))
    if verb == "build" and re.fullmatch(FREE_BUILD, sentence):
        return GizmosFreeBuildDeal()
    if verb == "build" and (told := re.fullmatch(BUILD, sentence)):
        return _payment(told["marbles"], "")
    if verb == "pay" and (told := re.fullmatch(PAY, sentence)):
        return _payment(told["marbles"], told["conversions"] or "")
    raise ValueError(sentence)


def _payment(marbles: str, conversions: str) -> GizmosPaymentDeal:
    colours = []
    for count, colour in re.findall(r"(\d+) (\w+)", marbles):
        colours += [colour] * int(count)
    steps = re.findall(r"(\w+) (?:doubled|→ (\w+))", conversions)
    return GizmosPaymentDeal(
        marbles=tuple(colours), conversions=tuple((source, target or source) for source, target in steps)
    )
