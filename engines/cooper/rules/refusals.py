"""Why a move is not legal, from what its player can see."""

from collections.abc import Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import anytime, holdings, land, purchases, workers
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable, Names
from engines.cooper.words import payment_refusals, symbols
from engines.cooper.words.amounts import cost_text
from engines.core import Move
from engines.core.i18n import N_, NP_, _, ngettext
from engines.core.moves import verbs_of
from engines.core.words.phrases import any_of, commas, quoted

ASKED = {
    "work": NP_("after “You can”", "place a worker"),
    "fee": NP_("after “You can”", "pay the fee"),
    "anchor": NP_("after “You can”", "take an anchor"),
    "build": NP_("after “You can”", "choose what or where to build"),
    "supply": NP_("after “You can”", "choose a cargo ship"),
    "clear": NP_("after “You can”", "clear a ruin"),
    "discount": NP_("after “You can”", "choose what the discount takes off"),
    "spend": NP_("after “You can”", "choose what to spend"),
    "pay": NP_("after “You can”", "pay"),
    "keep": NP_("after “You can”", "keep a card"),
    "lay": NP_("after “You can”", "lay a double tile"),
    "single": NP_("after “You can”", "finish your single tile"),
    "islet": NP_("after “You can”", "lay an islet"),
    "gain": NP_("after “You can”", "choose what you gain"),
    "sail": NP_("after “You can”", "choose a ship to sail"),
    "collect": NP_("after “You can”", "collect income"),
    "reward": NP_("after “You can”", "choose a milestone's reward"),
    "feed": NP_("after “You can”", "feed your workers"),
    "ready": NP_("after “You can”", "reactivate"),
    "skip": NP_("after “You can”", "skip"),
    "done": NP_("after “You can”", "finish, with “done”"),
}
WRONG = {
    "fee": N_("A fee is one stored item, or one cube, and must leave you able to do the action (CI-39)."),
    "build": N_("You cannot build that: it is built, beyond your means, or not on your highest free hex."),
    "supply": N_("You have supplied that ship already, or cannot pay for it."),
    "clear": N_("Name a ruin beside a charted hex (CI-45)."),
    "discount": N_("The discount must come off a resource of the cost, and leave what you can pay (CI-24)."),
    "spend": N_("Name one hex or item to spend."),
    "keep": N_("That is not one of the cards that you drew."),
    "islet": N_("Name an unused islet, an empty sea hex, and an uncharted land hex that touches (CI-18)."),
    "reward": N_("That reward is used up, or needs an unplaced round worker and an empty order (CI-52)."),
    "ready": N_("Name a covered crate or an exhausted card that you have the coins for."),
}


def why(table: CooperTable, seat: int, draft: CooperDraft | None, legal: Sequence[Move], move: Move) -> str:
    if move.verb in anytime.VERBS and draft and move.verb != draft.deed:
        return _("An anytime action cannot come inside another move (CI-30). Finish that, or undo it.")
    asked = [verb for verb in verbs_of(legal) if draft or verb not in anytime.VERBS]
    if reason := _exact_reason(table, seat, draft, asked, move):
        return symbols.plain(reason)
    if move.verb in asked or (move.verb == "spend" and "pay" in asked):
        return WRONG[move.verb]() if move.verb in WRONG else _("That is not one of the choices.")
    return _("You cannot do that now. You can {actions}.", actions=any_of(ASKED[verb] for verb in asked))


def _exact_reason(
    table: CooperTable, seat: int, draft: CooperDraft | None, asked: list[str], move: Move
) -> str:
    """What is wrong with this very move, if there is more to say than its verb's usual reason."""
    parts, player = table.parts, table.players[seat]
    op, words = player.tasks[0].op, [str(word) for word in move.args]
    match move.verb:
        case "lay" if op in ("double", "place_double") and (not draft or draft.deed == "lay"):
            return _tile(parts, player, draft, words, double=True)
        case "single":
            return _tile(parts, player, draft, words, double=False)
        case "store" if holdings.room(parts, player):
            return _("Name a hex with a cube, or an item in your market.")
        case "store":
            return ngettext(
                "That is too many: your storage is full at {count} item (CI-21). Store fewer, or spend some "
                "first.",
                "That is too many: your storage is full at {count} items (CI-21). Store fewer, or spend "
                "some first.",
                holdings.capacity(parts, player),
            )
        case "spend" if len(words) == 1 and draft and draft.deed != "ready" and {"spend", "pay"} & {*asked}:
            return payment_refusals.why(purchases.bill(table, seat, draft), purchases.so_far(draft), words[0])
        case "ready" if op == "ready":
            return _ready(parts, player, draft, move)
        case "use":
            return _("That is not ready, beyond your means, or gives helm points, which takes your own turn.")
        case "work" if "work" in asked:
            return _space(table, seat, words)
        case "skip" if op in ("islet", "double") and not draft:
            return _("You must lay it while you can (CI-34).")
        case "pay" if "spend" in asked:
            return _("Your storage cannot make up the rest. Name the cubes to spend, or accept the proposal.")
        case "trade":
            costs = any_of(cost_text(trade.cost) for trade in parts.trades.values())
            return _("You cannot pay for that trade. One item costs {costs}.", costs=costs)
    return ""


def _ready(parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, move: Move) -> str:
    if move.subject not in player.used or len(move.args) > 1 or (draft and draft.deed != "ready"):
        return ""
    chosen = draft.spent if draft else ()
    if move.subject in chosen:
        return _("You have chosen that one already.")
    return _(
        "Reactivating {number} costs {coins}, and you have {stored} in storage. "
        "Choose fewer, or trade for coins first.",
        number=len(chosen) + 1,
        coins=symbols.items((len(chosen) + 1) * parts.constants.reactivation_coins, "coin"),
        stored=player.stored.count("coin"),
    )


def _space(table: CooperTable, seat: int, words: list[str]) -> str:
    if len(words) == 1:
        words = [*words, "round" if workers.available(table.players[seat])[0] else "square"]
    if len(words) != 2 or (space := (words[0], words[1])) not in table.parts.actions:
        sections = commas(map(quoted, table.parts.sections))
        return _("Name a section, and “round” or “square”. The sections are: {sections}.", sections=sections)
    if seat in workers.stack(table, space):
        return _("You already have a worker on that space (CI-36).")
    if space in workers.open_spaces(table, seat):
        return _(
            "You could not carry out that action: see its prices, and that a building needs a free hex "
            "(CI-39)."
        )
    if space[1] == "round":
        return _("You have no round worker left.")
    return _("You have no square worker left.")


def _tile(
    parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, words: list[str], double: bool
) -> str:
    hexes = draft.hexes if draft else ()
    if double and not player.hand:
        return _("You have no double tile in hand.")
    if len(hexes) == (2 if double else 1):
        named = zip(words, hexes, strict=False)
        if any(word not in land.covering(parts, player.lands.get(spot)) for word, spot in named):
            return _("A tile must match the landscape below it, or be a settlement (CI-15).")
        return _("No tile in your hand shows those landscapes.") if double else _("Name a landscape.")
    if len(words) != 1 or (spot := words[0]) not in parts.land:
        return _("Name a land hex, such as B2.")
    if reason := _hex(parts, player, hexes, spot):
        return reason
    if double:
        return _(
            "No tile in your hand can lie there: it needs two free hexes at one level, and matching "
            "landscapes."
        )
    price = parts.single_price(land.level_over(player, (spot,)))
    return _("A single tile there costs {steps}.", steps=symbols.cartographer_steps(price))


def _hex(parts: CooperParts, player: CooperPlayer, chosen: Names, spot: str) -> str:
    """Why a tile cannot cover this hex, beside any that is chosen already."""
    if spot in player.cubes:
        return _(
            "The cube on {hex} is in the way (CI-14). To store it, begin with {notation}.",
            hex=spot.upper(),
            notation=quoted(f"store {spot};"),
        )
    if not land.is_open(player, spot):
        return _("Nothing can be laid on a ruin, building or statue, as on {hex}.", hex=spot.upper())
    if chosen:
        first = chosen[0]
        gap = abs(player.levels.get(spot, 0) - player.levels.get(first, 0))
        if spot == first:
            return _("A double tile covers two hexes, and you have named {hex} already.", hex=spot.upper())
        if spot not in parts.land[first].land:
            return _("{first} and {second} are not neighbours.", first=first.upper(), second=spot.upper())
        if gap > 1 or (gap and player.steps < land.shim_price(parts, player)):
            return _(
                "The hexes must be level, or one apart with a cartographer step to raise the lower (CI-17)."
            )
    if spot not in player.levels and not any(land.touches(parts, player, each) for each in (*chosen, spot)):
        return _("A tile on uncharted land must touch a charted hex (CI-16).")
    return ""
