"""Why a move is not legal, from what its player can see."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import anytime, flow, holdings, land, purchases, workers
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable, Names
from engines.cooper.words import payment_refusals
from engines.core import Move
from engines.core.moves import verbs_of
from engines.core.words.phrases import count, series

ASKED = {
    "work": "place a worker",
    "fee": "pay the fee",
    "anchor": "take an anchor",
    "build": "choose what or where to build",
    "supply": "choose a cargo ship",
    "clear": "clear a ruin",
    "discount": "choose what the discount takes off",
    "spend": "choose what to spend",
    "pay": "pay",
    "keep": "keep a card",
    "lay": "lay a double tile",
    "single": "finish your single tile",
    "islet": "lay an islet",
    "gain": "choose what you gain",
    "sail": "choose a ship to sail",
    "collect": "collect income",
    "reward": "choose a milestone's reward",
    "feed": "feed your workers",
    "ready": "reactivate",
    "skip": "skip",
    "done": "finish, with “done”",
}
WRONG = {
    "fee": "A fee is one stored item, or one cube, and must leave you able to do the action (CI-39).",
    "build": "You cannot build that: it is built, beyond your means, or not on your highest free hex.",
    "supply": "You have supplied that ship already, or cannot pay for it.",
    "clear": "Name a ruin beside a charted hex (CI-45).",
    "discount": "The discount must come off a resource of the cost, and leave what you can pay (CI-24).",
    "spend": "Name one hex or item to spend.",
    "keep": "That is not one of the cards that you drew.",
    "islet": "Name an unused islet, an empty sea hex, and an uncharted land hex that touches (CI-18).",
    "reward": "That reward is used up, or needs an unplaced round worker and an empty order (CI-52).",
    "ready": "Name a covered crate or an exhausted card that you have the coins for.",
}


def why(table: CooperTable, seat: int, draft: CooperDraft | None, drawn: Names, move: Move) -> str:
    parts, player, legal = table.parts, table.players[seat], flow.moves(table, seat, draft, drawn)
    asked = [verb for verb in verbs_of(legal) if draft or verb not in anytime.VERBS]
    words = [str(word) for word in move.args]
    if move.verb in anytime.VERBS and draft and move.verb != draft.deed:
        return "An anytime action cannot come inside another move (CI-30). Finish that, or undo it."
    if (
        move.verb == "lay"
        and (player.tasks[0].op in ("double", "place_double"))
        and (not draft or draft.deed == "lay")
    ):
        return _tile(parts, player, draft, words, double=True)
    if move.verb == "single":
        return _tile(parts, player, draft, words, double=False)
    if move.verb == "store" and not holdings.room(parts, player):
        return (
            f"That is too many: your storage is full at {holdings.capacity(parts, player)} items (CI-21). "
            "Store fewer, or spend some first."
        )
    if move.verb == "store":
        return "Name a hex with a cube, or an item in your market."
    if (
        move.verb == "spend"
        and len(words) == 1
        and draft
        and draft.deed != "ready"
        and {"spend", "pay"} & {*asked}
    ):
        return payment_refusals.why(purchases.bill(table, seat, draft), purchases.so_far(draft), words[0])
    if (
        move.verb == "ready"
        and player.tasks[0].op == "ready"
        and (reason := _ready(parts, player, draft, move))
    ):
        return reason
    if move.verb == "use":
        return "That is not ready, beyond your means, or gives helm points, which takes your own turn."
    if move.verb == "work" and "work" in asked:
        return _space(table, seat, words)
    if move.verb == "skip" and player.tasks[0].op in ("islet", "double") and not draft:
        return "You must lay it while you can (CI-34)."
    if move.verb == "pay" and "spend" in asked:
        return "Your storage cannot make up the rest. Name the cubes to spend, or accept the proposal."
    if move.verb == "trade":
        rates = [
            " + ".join(f"{n} {kind}" for kind, n in trade.cost.items()) for trade in parts.trades.values()
        ]
        return f"You cannot pay for that trade. One item costs {series(rates, 'or')}."
    if move.verb in asked or (move.verb == "spend" and "pay" in asked):
        return WRONG.get(move.verb, "That is not one of the choices.")
    return f"You cannot do that now. You can {series([ASKED[verb] for verb in asked], 'or')}."


def _ready(parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, move: Move) -> str:
    if move.subject not in player.used or move.args[1:] or (draft and draft.deed != "ready"):
        return ""
    chosen = draft.spent if draft else ()
    if move.subject in chosen:
        return "You have chosen that one already."
    price = count((len(chosen) + 1) * parts.constants.reactivation_coins, "coin")
    held = player.stored.count("coin")
    return (
        f"Reactivating {len(chosen) + 1} costs {price}, and you have {held} in storage. "
        "Choose fewer, or trade for coins first."
    )


def _space(table: CooperTable, seat: int, words: list[str]) -> str:
    if len(words) == 1:
        words = [*words, "round" if workers.available(table.players[seat])[0] else "square"]
    if len(words) != 2 or (space := (words[0], words[1])) not in table.parts.actions:
        return f"Name a section, and round or square. The sections are: {', '.join(table.parts.sections)}."
    if seat in workers.stack(table, space):
        return "You already have a worker on that space (CI-36)."
    if space not in workers.open_spaces(table, seat):
        return f"You have no {space[1]} worker left."
    return (
        "You could not carry out that action: see its prices, and that a building needs a free hex (CI-39)."
    )


def _tile(
    parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, words: list[str], double: bool
) -> str:
    hexes = draft.hexes if draft else ()
    if double and not player.hand:
        return "You have no double tile in hand."
    if len(hexes) == 1 + double:
        if any(
            word not in land.covering(parts, player.lands.get(spot))
            for word, spot in zip(words, hexes, strict=False)
        ):
            return "A tile must match the landscape below it, or be a settlement (CI-15)."
        return "No tile in your hand shows those landscapes." if double else "Name a landscape."
    if len(words) != 1 or (spot := words[0]) not in parts.land:
        return "Name a land hex, such as B2."
    if spot in player.cubes:
        return f"The cube on {spot.upper()} is in the way (CI-14). To store it, begin with “store {spot};”."
    if not land.is_open(player, spot):
        return f"Nothing can be laid on a ruin, building or statue, as on {spot.upper()}."
    if hexes:
        gap = abs(player.levels.get(spot, 0) - player.levels.get(hexes[0], 0))
        if spot == hexes[0]:
            return f"A double tile covers two hexes, and you have named {spot.upper()} already."
        if spot not in parts.land[hexes[0]].land:
            return f"{hexes[0].upper()} and {spot.upper()} are not neighbours."
        if gap > 1 or (gap and player.steps < land.shim_price(parts, player)):
            return (
                "The hexes must be level, or one apart with a cartographer step to raise the lower (CI-17)."
            )
    if spot not in player.levels and not any(land.touches(parts, player, each) for each in (*hexes, spot)):
        return "A tile on uncharted land must touch a charted hex (CI-16)."
    if not double:
        price = parts.single_price(land.level_over(player, (spot,)))
        return f"A single tile there costs {price} cartographer steps."
    return (
        "No tile in your hand can lie there: it needs two free hexes at one level, and matching landscapes."
    )
