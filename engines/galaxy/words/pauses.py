"""Why a player is not awaited, in words. It rests only on their own things and the revealed phases."""

from collections.abc import Sequence

from engines.core.words.phrases import series
from engines.galaxy.components.squares import Income
from engines.galaxy.rules.dice import DEVELOP, FACE, PHASES, PRODUCE, SETTLE, SHIP
from engines.galaxy.rules.income import MEASURES
from engines.galaxy.state import Pause, Player

PLAIN: dict[Pause, str] = {
    "bag": (
        "Your share of the bag has too few tiles for this draw. "
        "You draw when the others have explored, and will be told."
    ),
    "end": "The game ends with this round, and your last Manage will be done for you.",
    "strict": "You roll when everyone has finished the round.",
    "round": "You asked to be told when the others have finished. Undo to choose now.",
    "scientists": "You asked to wait until your opponents have settled. Undo to choose now.",
    "locked": "Your plan is locked. You can undo that until the last player locks.",
}
CHOICES = {
    DEVELOP: "Your choice of dice in Develop waits for the others to finish {phases}.",
    SETTLE: "Your choice of dice in Settle waits for the others to finish {phases}.",
    PRODUCE: "Your choice in Produce, of where your goods go, waits for the others to finish {phases}.",
    SHIP: "Your choice in Ship, to trade or to consume, waits for the others to finish {phases}.",
}
ENDINGS: dict[Pause, str] = {
    "tableau": "Someone could reach {tiles} tiles this round, which would end the game.",
    "pool": "The pool of chips could run out this round, which would end the game.",
}
MONEY_AT_THE_END = "Money would then only break a tie, so you get to see what they do before you choose."
SCORE_AT_THE_END = "This choice would then count in the result, so you get to see what they do first."
INCOME = (
    "You wait in {phase} for the others to finish {phases}, "
    "because your income from {tiles} depends on what they build."
)
TOLD = "You will be told when to go on (RG-{rule})."


def explain(player: Player, frontier: int, active: Sequence[int]) -> str:
    if player.pause == "income":
        return f"{_income(player, active)} {TOLD.format(rule=67)}"
    if player.pause not in ENDINGS:
        return PLAIN.get(player.pause, "")
    earlier = [phase for phase in active if frontier <= phase < player.step]
    sentences = (
        CHOICES[player.step].format(phases=_named(earlier)),
        ENDINGS[player.pause].format(tiles=player.empire.parts.figures.squares_to_end),
        MONEY_AT_THE_END if player.step == SHIP else SCORE_AT_THE_END,
        TOLD.format(rule=72),
    )
    return " ".join(sentences)


def _income(player: Player, active: Sequence[int]) -> str:
    compared = {
        square.name: phase
        for square in player.empire.squares
        for power in square.powers
        if isinstance(power, Income) and power.when and FACE[power.phase] in active
        if (phase := MEASURES[power.when][1]) in active and phase < player.step <= FACE[power.phase]
    }
    return INCOME.format(
        phase=_named([player.step]), phases=_named(sorted({*compared.values()})), tiles=series([*compared])
    )


def _named(phases: Sequence[int]) -> str:
    return series([PHASES[phase].capitalize() for phase in phases])
