"""Why a move is not legal, from what its player can see."""

from collections.abc import Sequence

from engines.core import Move
from engines.core.moves import verbs_of
from engines.core.words.phrases import capital, clip, series
from engines.metazoo.components import limits
from engines.metazoo.components.cards import Card
from engines.metazoo.rules import actions, flow, paying, zones
from engines.metazoo.rules.facts import Facts
from engines.metazoo.state import Secrets, Table

WRONG = {
    "declare": "Name an open lane, from 1 to 4.",
    "wrap": "Name open lanes, each once.",
    "soar": "Name a unit of yours with Soar that has not used it this round, and another open lane for it.",
    "enhance": "It takes untapped aura, and an open lane where a unit of yours has an aura symbol (MZ-58).",
    "trade": "It takes an allied type, and an untapped primary aura; or two, to get it untapped (MZ-60).",
    "place": "Name one of your unplaced Starter Terras, and an empty lane.",
}


def unplayable(facts: Facts, seat: int, card: Card) -> str:
    """Why a card in hand cannot be played anywhere, if it cannot."""
    table, side, cost = facts.table, facts.table.sides[seat], facts.cost(seat, card)
    if not paying.ways_to_play(side, card, cost):
        if cost > sum(side.ready):
            return f"needs {cost} untapped aura"
        return f"needs {'untapped ' * bool(cost)}{card.aura} aura"
    reasons = [zones.obstacle(table, seat, card, lane) for lane in table.open_lanes if card.needs_lane]
    return reasons[0].replace("that lane", "each open lane") if reasons and all(reasons) else ""


def why(table: Table, seat: int, secrets: Secrets, move: Move) -> str:
    assert table.ask
    possible = verbs_of(flow.moves(table, seat, secrets))
    verbs = [*actions.VERBS, "wrap"] if table.ask.kind == "turn" else possible
    if move.verb not in verbs and table.ask.kind != "turn":
        answers = series([f"“{verb}”" for verb in possible], "or")
        return f"You cannot do that now. First answer the question on your panel, with {answers}."
    if move.verb not in verbs:
        passing = (
            " Passing is not allowed, but you can always declare (MZ-29)."
            if move.verb == "skip" and "declare" in verbs
            else ""
        )
        return f"You cannot do that now. You can {series(possible, 'or')}.{passing}"
    if table.ask.kind == "turn" and table.actions >= limits.ACTIONS and move.verb not in ("declare", "wrap"):
        return f"After {limits.ACTIONS} actions in a round, only Missions may be declared (MZ-80)."
    facts = Facts(table)
    if move.verb == "play":
        return _play(facts, seat, secrets, move)
    if move.verb == "enhance" and "enhance" in possible:
        return _enhance(flow.moves(table, seat, secrets), move)
    if move.verb == "use":
        found = (
            paying.obstacle(facts, *each)
            for each in paying.abilities(facts, seat)
            if actions.use_move(each[0]) == move
        )
        return f"{capital(next(found, 'you have no such ability to use'))}."
    if move.verb == "place" and move.args[1:] in [(n,) for n, terra in enumerate(table.terras, 1) if terra]:
        return f"Lane {move.args[1]} already has a Terra."
    return WRONG.get(move.verb, "That is not one of the choices.")


def _enhance(legal: Sequence[Move], move: Move) -> str:
    """The player has the aura and a lane for it, so the fault is in what they named."""
    ways = [each.args for each in legal if each.verb == "enhance"]
    lanes, types = (list(dict.fromkeys(map(str, column))) for column in zip(*ways, strict=True))
    can = f"You can put one {series(types, 'or')} aura in lane {series(lanes, 'or')}."
    stray = next((word for word in map(str, move.args) if word not in (*lanes, *types)), "")
    if stray in ("1", "2", "3", "4"):
        return f"It takes an open lane where a unit of yours has an aura symbol (MZ-58). {can}"
    return f"“{clip(stray, 40)}” is neither a lane nor a type of your untapped aura. " * bool(stray) + can


def _play(facts: Facts, seat: int, secrets: Secrets, move: Move) -> str:
    card = next(
        (card for card in actions.playable(facts.table, seat, secrets.hand) if (card.id,) == move.args[:1]),
        None,
    )
    if card is None:
        return "That is neither in your hand, nor your untapped Caster."
    if reason := unplayable(facts, seat, card):
        return f"{card.name} cannot be played: {reason}."
    if not card.needs_lane:
        return f"{card.name} takes no lane."
    if move.args[1:] not in [(1,), (2,), (3,), (4,)]:
        return "Name a lane, from 1 to 4."
    return f"{capital(zones.obstacle(facts.table, seat, card, int(move.args[1]) - 1))}."
