"""The prompt for where a card is played or an ability used, and with which aura."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, clip, series
from engines.core.words.prompts import not_now
from engines.metazoo.rules import actions, missions, zones
from engines.metazoo.state import Frame
from engines.metazoo.words import marks
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.focus import Focus
from engines.metazoo.words.outcomes import played
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.wording import wording

ON_THE_SHEET = 200  # characters of a card's wording, beyond which the sheet may cut it short


def with_payment(
    ask: MetaZooPrompter, moves: list[Move], frame: Frame, here: list[str], chosen: list[str], question: str
) -> Prompt:
    """The split of aura is preset, and a button goes round the others."""
    ways, card = actions.ways_to_pay(ask.facts, frame), ask.cards[frame.card]
    preset = ask.preset(moves[0]) if ways[1:] else None
    wanted = [way for way in ways if [str(way[1])] == chosen] or [
        way for way in ways if not preset or way[1] == preset.args[0]
    ]
    paid = wanted[0]
    pay = [Move("pay", (paid[1],))] if ways[1:] else []

    lanes = tuple(int(move.args[1]) - 1 for move in moves if move.verb == "play" and move.args[1:])
    if lanes:
        answers = _lanes(ask, moves, frame, pay)
    else:
        warning, verb = _warning(ask, frame), capital(moves[0].verb)
        button = ask.choice(moves[0], *pay, label=f"{verb} anyway" if warning else verb, hint=warning)
        answers = Group("", (replace(button, suggested=not warning),))
    barred = {
        f"Lane {lane + 1}": zones.obstacle(ask.table, ask.seat, card, lane)
        for lane in ask.table.open_lanes
        if lanes and lane not in lanes
    }
    groups = [answers, *not_now(barred)]
    if pay:
        other = ways[(ways.index(paid) + 1) % len(ways)]
        groups.append(
            Group("", (Choice(f"Pay {ask.aura_text(other)} instead", menu=" ".join([*here, str(other[1])])),))
        )
    unit = ask.table.units.get(frame.uid)
    owner = ask.seat if frame.kind == "play" else frame.holder
    cost = None if frame.uid else ask.facts.cost(owner, card)  # what is in play has been paid for
    text = card_text(ask.table.parts, card, cost, ask.facts.influence(unit) if unit else None)
    detail = f"{ask.tapping_text(frame)}You pay {marks.aura(ask.view.side, paid)}."
    if not lanes or len(wording(ask.cards, card)) > ON_THE_SHEET:
        detail = f"{clip(text, 600)}\n{detail}"
    focus = Focus(
        "terras" if lanes else "lanes", (card.id,), lanes=lanes, source=frame.uid, theirs=owner != ask.seat
    )
    return Prompt(question, tuple(groups), detail, back="", focus=focus)


def _lanes(ask: MetaZooPrompter, moves: list[Move], frame: Frame, pay: list[Move]) -> Group:
    """Each button has the totals that its lane would then have."""
    card, seat, buttons = ask.cards[frame.card], ask.seat, []
    idle, alone, sure = [], [], True
    for move in moves:
        lane, after = int(move.args[1]) - 1, played(ask.imagined, seat, move, pay)
        label = f"Lane {lane + 1}: {after.totals[seat]}–{after.totals[1 - seat]}"
        hint = "" if after.influence in (None, card.influence) else f"Influence {after.influence} there"
        buttons.append(ask.choice(move, *pay, label=label if after.sure else f"{label}?", hint=hint))
        sure = sure and after.sure
        if _warning(ask, frame._replace(lane=lane)):
            idle.append(str(lane + 1))
        if card.is_unit and not card.is_creature and not missions.has_creature(ask.table, seat, lane):
            alone.append(lane)
    notes = ["The totals afterwards, yours first."]
    if not sure:
        notes.append("With a ?, effects are still to come.")
    if idle:
        notes.append(f"No target now in lane {series(idle, 'or')}.")
    if alone:
        notes.append("It counts only beside a creature of yours.")
    return Group("", tuple(buttons), note=" ".join(notes))


def _warning(ask: MetaZooPrompter, frame: Frame) -> str:
    card = ask.cards[frame.card]
    if card.type == "strategy":
        return ask.warning(frame._replace(ability=card.triggers[0][0]))
    return ask.warning(frame) if frame.kind == "use" else ""
