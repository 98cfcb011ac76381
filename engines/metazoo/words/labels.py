"""Each move in words, for autocomplete and for a plan's terms."""

from collections.abc import Sequence

from engines.core import Move, Offer, Terms
from engines.core.words.phrases import series
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.prompter import MetaZooPrompter


def terms(view: MetaZooView, moves: Sequence[Move], move: Move) -> Terms:
    ask, verb = MetaZooPrompter(view, moves), move.verb.capitalize()
    label = ask.forecast_text(int(move.args[0]) - 1) if move.verb == "declare" else ask.label(move)
    deal, setting = f"{verb}: {label}", [f"round {view.table.round}"]
    if move.verb == "play":
        deal += f", for {ask.facts.cost(ask.seat, ask.cards[move.subject])} aura"
    elif move.verb == "declare":
        deal = f"Declare lane {move.args[0]}"
        setting.append(label)
    return Terms(
        deal=deal, setting="; ".join([*setting, *(_against(ask, lane) for lane in _named(ask, move))])
    )


def _named(ask: MetaZooPrompter, move: Move) -> list[int]:
    lanes = [unit.lane] if (unit := ask.unit_of(move)) else []
    if move.verb in ("declare", "wrap", "lane", "enhance"):
        lanes.append(int(move.args[0]) - 1)
    elif move.verb in ("play", "soar"):
        lanes += [int(lane) - 1 for lane in move.args[1:]]
    return lanes


def _against(ask: MetaZooPrompter, lane: int) -> str:
    """The opponent's side of a lane, and its Terra."""
    table, terra = ask.table, ask.table.terras[lane]
    theirs = [
        f"{'tapped ' * unit.tapped}{ask.cards[unit.card].name} ({ask.facts.influence(unit)})"
        for unit in table.units.values()
        if unit.lane == lane and unit.owner != ask.seat
    ]
    aura = sum(table.sides[1 - ask.seat].lanes[lane])
    place = ask.cards[terra.card].name if terra else "razed"
    theirs += [f"{aura} aura"] * bool(aura)
    return f"they have {series(theirs) or 'nothing'} in lane {lane + 1} ({place})"


def offers(view: MetaZooView, moves: Sequence[Move]) -> list[Offer]:
    ask = MetaZooPrompter(view, moves) if moves else None
    return [Offer(str(move), ask.label(move)) for move in moves if ask]
