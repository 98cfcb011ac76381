"""The warning that a choice would leave too little food for the workers."""

from collections.abc import Iterable

from engines.cooper.rules import holdings, prices
from engines.cooper.words import symbols
from engines.cooper.words.prompter import CooperPrompter
from engines.core.i18n import _


def warning(ask: CooperPrompter, left: int) -> str:
    """The warning for being left with this much food, or nothing if it is enough."""
    player, due = ask.player, prices.food_due(ask.parts, ask.player)
    last_clean_up = ask.table.phase == "upkeep" and ask.table.round == ask.parts.constants.rounds
    if last_clean_up and all(task.op != "feed" for task in player.tasks):
        return ""  # nobody is fed again
    if left < min(due, holdings.worth(player, "food")):
        return _(
            "❗ That leaves {food}, and your workers need {number}.",
            food=symbols.items(left, "food"),
            number=due,
        )
    return ""


def after_spending(ask: CooperPrompter, sources: Iterable[str]) -> str:
    """The warning for spending these hexes and stored items, and the fee if one has been chosen."""
    fee = ask.draft and ask.draft.fee
    spent = _worth(ask, (*sources, fee.subject) if fee else sources)
    return warning(ask, holdings.worth(ask.player, "food") - spent)


def after_storing(ask: CooperPrompter, sources: Iterable[str]) -> str:
    """The warning for storing these cubes, each of which is then worth 1."""
    cubes = [source for source in sources if ask.player.cubes.get(source) == "food"]
    return warning(ask, holdings.worth(ask.player, "food") - _worth(ask, cubes) + len(cubes))


def _worth(ask: CooperPrompter, sources: Iterable[str]) -> int:
    player = ask.player
    return sum(player.levels.get(each, 1) for each in sources if player.cubes.get(each, each) == "food")
