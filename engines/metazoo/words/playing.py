"""The prompt for where a card is played or an ability used, and with which aura."""

from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, clip
from engines.core.prompts import not_now
from engines.metazoo import actions, zones
from engines.metazoo.state import Frame
from engines.metazoo.words.asking import Asking, Focus
from engines.metazoo.words.cards import card_text


def with_payment(
    ask: Asking, moves: list[Move], frame: Frame, here: list[str], chosen: list[str], question: str
) -> Prompt:
    """The split of aura is preset, and a button goes round the others."""
    ways, card = actions.ways_to_pay(ask.facts, frame), ask.cards[frame.card]
    preset = ask.preset(moves[0]) if ways[1:] else None
    wanted = [way for way in ways if [str(way[1])] == chosen] or [
        way for way in ways if not preset or way[1] == preset.args[0]
    ]
    paid = wanted[0]
    pay = [Move("pay", (paid[1],))] if ways[1:] else []

    def warning(lane: int) -> str:
        if card.type == "strategy":
            return ask.warning(frame._replace(lane=lane, ability=card.triggers[0][0]))
        return ask.warning(frame) if frame.kind == "use" else ""

    buttons = tuple(
        ask.choice(
            move,
            *pay,
            label=f"Lane {move.args[1]}",
            hint=warning(int(move.args[1]) - 1) + ask.lane_text(int(move.args[1]) - 1),
        )
        if move.verb == "play" and move.args[1:]
        else ask.choice(
            move,
            *pay,
            label=capital(move.verb) + " anyway" * bool(warning(frame.lane)),
            hint=warning(frame.lane),
        )
        for move in moves
    )
    lanes = {move.args[1] for move in moves if move.verb == "play" and move.args[1:]}
    barred = {
        f"Lane {lane + 1}": zones.obstacle(ask.table, ask.seat, card, lane)
        for lane in ask.table.open_lanes
        if lanes and lane + 1 not in lanes
    }
    groups = [Group("", buttons), *not_now(barred)]
    if pay:
        other = ways[(ways.index(paid) + 1) % len(ways)]
        groups.append(
            Group("", (Choice(f"Pay {ask.aura_text(other)} instead", menu=" ".join([*here, str(other[1])])),))
        )
    unit = ask.table.units.get(frame.uid)
    owner = ask.seat if frame.kind == "play" else frame.holder
    cost = None if frame.uid else ask.facts.cost(owner, card)  # what is in play has been paid for
    text = card_text(ask.table.parts, card, cost, ask.facts.influence(unit) if unit else None)
    detail = f"{clip(text, 600)}\n{ask.tapping_text(frame)}You pay {ask.aura_text(paid)}."
    focus = Focus((card.id,), source=frame.uid, theirs=owner != ask.seat)
    return Prompt(question, tuple(groups), detail, back="", focus=focus)
