"""Why a player is not awaited, in words. It rests only on their own things and the revealed phases."""

from collections.abc import Sequence

from engines.core.i18n import N_, Translatable, _, ngettext
from engines.core.words.phrases import all_of, sentences
from engines.galaxy.components.dice import DEVELOP, FACE, PRODUCE, SETTLE, SHIP
from engines.galaxy.components.squares import PhaseIncome
from engines.galaxy.rules.income import MEASURES
from engines.galaxy.state import GalaxyPlayer, Pause
from engines.galaxy.words.names import face_name, square_name

SIMPLE_PAUSES: dict[Pause, Translatable] = {
    "bag": N_(
        "Your share of the bag has too few tiles for this draw. "
        "You draw when the others have explored, and will be told."
    ),
    "end": N_("The game ends with this round, and your last Manage will be done for you."),
    "strict": N_("You roll when everyone has finished the round."),
    "round": N_("You asked to be told when the others have finished. Undo to choose now."),
    "scientists": N_("You asked to wait until your opponents have settled. Undo to choose now."),
    "locked": N_("Your plan is locked. You can undo that until the last player locks."),
}
HELD_CHOICES = {
    DEVELOP: N_("Your choice of dice in Develop waits for the others to finish {phases}."),
    SETTLE: N_("Your choice of dice in Settle waits for the others to finish {phases}."),
    PRODUCE: N_("Your choice in Produce, of where your goods go, waits for the others to finish {phases}."),
    SHIP: N_("Your choice in Ship, to trade or to consume, waits for the others to finish {phases}."),
}


def explain(player: GalaxyPlayer, frontier: int, active: Sequence[int]) -> str:
    """Why the player waits, or an empty string if they do not. `active` has the round's phases."""
    if not player.pause:
        return ""
    if player.pause == "income":
        return sentences(_open_income(player, active), _told("RG-67"))
    if player.pause in ("tableau", "pool"):
        return sentences(_possible_end(player, frontier, active), _told("RG-72"))
    return SIMPLE_PAUSES[player.pause]()


def _told(rule: str) -> str:
    return _("You will be told when to go on ({rule}).", rule=rule)


def _possible_end(player: GalaxyPlayer, frontier: int, active: Sequence[int]) -> str:
    earlier = all_of(face_name(phase) for phase in active if frontier <= phase < player.step)
    if player.pause == "tableau":
        ending = ngettext(
            "Someone could reach {count} tile this round, which would end the game.",
            "Someone could reach {count} tiles this round, which would end the game.",
            player.empire.parts.figures.squares_to_end,
        )
    else:
        ending = _("The pool of chips could run out this round, which would end the game.")
    if player.step == SHIP:
        stake = _("Money would then only break a tie, so you get to see what they do before you choose.")
    else:
        stake = _("This choice would then count in the result, so you get to see what they do first.")
    return sentences(HELD_CHOICES[player.step](phases=earlier), ending, stake)


def _open_income(player: GalaxyPlayer, active: Sequence[int]) -> str:
    compared = {
        square: phase
        for square in player.empire.squares
        for power in square.powers
        if isinstance(power, PhaseIncome) and power.when and FACE[power.phase] in active
        if (phase := MEASURES[power.when][1]) in active and phase < player.step <= FACE[power.phase]
    }
    return _(
        "You wait in {phase} for the others to finish {phases}, "
        "because your income from {tiles} depends on what they build.",
        phase=face_name(player.step),
        phases=all_of(map(face_name, sorted(set(compared.values())))),
        tiles=all_of(map(square_name, compared)),
    )
