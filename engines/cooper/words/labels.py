"""The label of each legal move, for its button and for autocomplete."""

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts, Space
from engines.cooper.view import CooperView
from engines.cooper.words import symbols
from engines.cooper.words.amounts import cost_text, source_text, stored_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import SHIPS, name_of, reward_name
from engines.core import Move
from engines.core.i18n import NP_, _, from_data, pgettext
from engines.core.words.phrases import capital, noted, sum_of

BARE_VERBS = {
    "pay": NP_("a verb on a button", "Pay"),
    "feed": NP_("a verb on a button", "Feed"),
    "skip": NP_("a verb on a button", "Skip"),
    "done": NP_("a verb on a button", "Done"),
}


def label(view: CooperView, move: Move) -> str:
    parts, player, name = view.table.parts, view.player, move.subject
    task = player.tasks[0]
    match move.verb:
        case "work":
            return space_label(parts, (name, str(move.args[1])), has_square_worker=player.workers[1] > 0)
        case "fee" | "spend" | "store" if name in player.cubes:
            return symbols.plain(source_text(player, name))
        case "gain" if task.op == "choice" and not view.draft:
            return capital(symbols.plain(effects_text(task.options[int(name) - 1])))
        case "gain" if len(move.args) > 1:
            return refill_label(move, player.levels[str(move.args[1])])
        case "done" if task.op == "end":
            return _("End turn")
    return fixed_label(parts, move)


def fixed_label(parts: CooperParts, move: Move) -> str:
    """The label of a move that reads the same in every position."""
    name = move.subject
    match move.verb:
        case "fee" | "spend":
            return symbols.plain(stored_text(name, 1))
        case "store":
            return capital(_("{item} from the market", item=symbols.ITEM_NAMES[name]))
        case "anchor":
            return _("Anchor the {ship}", ship=SHIPS[int(name) - 1])
        case "sail":
            return capital(SHIPS[int(name) - 1]())
        case "discount":
            return discount_label(symbols.items(1, name))
        case "trade":
            return _("Pay {cost}", cost=symbols.plain(cost_text(parts.trades[name].cost)))
        case "reward" if len(move.args) > 1:
            return from_data(parts.orders[str(move.args[1])].name)
        case "reward":
            return reward_name(name)
        case "gain" if name == "steps":
            return _("Take the steps")
        case "collect" if name == "all":
            return _("Take all income")
        case "clear":
            return pgettext("clearing a ruin", "Clear {hex}", hex=name.upper())
        case "use" | "ready" if name in parts.crates:
            return _("Crate: {effects}", effects=symbols.plain(effects_text(parts.crates[name].effects)))
    if not move.args:
        return BARE_VERBS[move.verb]()
    return sum_of(capital(_argument_name(parts, str(argument))) for argument in move.args)


def _argument_name(parts: CooperParts, argument: str) -> str:
    if argument in ITEMS:
        return symbols.ITEM_NAMES[argument]()
    if argument in parts.landscapes:
        return symbols.LANDSCAPE_NAMES[argument]()
    return name_of(parts, argument)


def space_label(parts: CooperParts, space: Space, has_square_worker: bool) -> str:
    """The shape is named only to a player who has workers of both."""
    section, shape = space
    name = from_data(parts.sections[section].name)
    return noted(name, [symbols.plain(symbols.worker(shape))]) if has_square_worker else name


def refill_label(move: Move, level: int) -> str:
    resource, spot = map(str, move.args)
    return capital(
        _("{resource} {value} on {hex}", resource=symbols.ITEM_NAMES[resource], value=level, hex=spot.upper())
    )


def discount_label(items: str) -> str:
    return pgettext("what a discount takes off", "{items} less", items=symbols.plain(items))
