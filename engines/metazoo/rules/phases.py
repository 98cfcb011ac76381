"""Set-up's last steps, and the steps of a round (MZ-21 to MZ-32, MZ-73, MZ-86)."""

from engines.core import Move
from engines.core.counts import replaced, without
from engines.metazoo.rules import card_ops, missions, piles, triggers
from engines.metazoo.rules.run import Run, Unanswered
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import NO_AURA, Ask, MetaZooStep, Side, Terra

TURN = (MetaZooStep("turn"), MetaZooStep("end_turn"), MetaZooStep("next_turn"))
ROUND = (MetaZooStep("round"), MetaZooStep("first_turn"))
ROUND_END = (MetaZooStep("untap"), MetaZooStep("round_end"), MetaZooStep("next_round"))
# By seat. Every turn needs them.
ASK_TURN = (Ask(0, "turn"), Ask(1, "turn"))
TURN_END = (TriggerEvent("turn_end", seat=0), TriggerEvent("turn_end", seat=1))


def take_step(run: Run, step: MetaZooStep) -> None:
    table = run.table
    if step.name in ("score", "declared", "resolved", "destruction", "close"):
        missions.take_step(run, step.name)
        return
    if step.name == "turn":
        raise Unanswered(ASK_TURN[table.turn])
    if step.name == "mulligan" and not all(secrets.kept for secrets in run.state.secrets):
        raise Unanswered(Ask(table.priority, "mulligan"))
    if step.name == "place":
        _place(run, step.seat)
    table.steps = table.steps[1:]
    match step.name:
        case "mulligan":
            _mulligans(run)
        case "declare":
            missions.declare(run, step)
        case "round":
            _begin_round(run)
        case "end_turn":
            triggers.fire(run, [TURN_END[table.turn]])
        case "first_turn" | "next_turn":
            table.triggers, table.work, table.gone = 0, 0, {}
            any_open = None in table.closed
            table.turn = 1 - table.turn if step.name == "next_turn" and any_open else table.priority
            table.steps = TURN if any_open else ROUND_END
        case "untap":
            _untap(run)
        case "round_end":
            triggers.fire(run, [TriggerEvent("round_end")])
        case "next_round":
            _end_round(run)


def _mulligans(run: Run) -> None:
    state = run.state
    for seat, secrets in enumerate(state.secrets):
        cards = [move.subject for move in secrets.picked]
        piles.from_hand(state, seat, cards)
        piles.put_under(state, seat, cards)
        run.tell("mulligan", seat, n=len(cards))
        piles.draw(run, seat, len(cards))
        secrets.kept = False
    run.settle()


def _place(run: Run, seat: int) -> None:
    table, side = run.table, run.table.sides[seat]
    empty = [lane + 1 for lane, terra in enumerate(table.terras) if terra is None]
    card, lane = run.ask(
        seat,
        "place",
        [Move("place", (card, lane)) for card in dict.fromkeys(side.starters) for lane in empty],
    ).args
    run.settle()
    table.uids += 1
    table.terras = replaced(table.terras, int(lane) - 1, Terra(table.uids, str(card), seat))
    side.starters, table.fresh = without(side.starters, str(card)), (table.uids,)
    run.tell("place", seat, card=card, lane=int(lane) - 1)


def _begin_round(run: Run) -> None:
    table = run.table
    table.round, table.turn = table.round + 1, table.priority
    table.actions = table.triggers = table.work = 0
    run.tell("round", table.priority, round=table.round)
    for seat in 0, 1:
        piles.draw(run, seat, 1)
        card_ops.add_aura(run, seat, 1)
    run.changed()
    triggers.fire(run, [TriggerEvent("round_start")])


def _untap(run: Run) -> None:
    """Reopen the lanes, and untap and heal everything, all at once (MZ-31a)."""
    table = run.table
    table.closed = (None,) * 4
    for uid, unit in table.units.items():
        if unit.tapped or unit.damage or unit.given or unit.soar or unit.destruction:
            table.units[uid] = unit._replace(tapped=False, damage=0, given=0, soar=0, destruction=0)
    for side, secrets in zip(table.sides, run.state.secrets, strict=True):
        primary, allied = map(sum, zip(side.ready, side.tapped, *side.lanes, strict=True))
        side.ready, side.tapped, side.lanes = (primary, allied), NO_AURA, (NO_AURA,) * 4
        if side.caster_at == "tapped":
            side.caster_at = "field"
        secrets.wrap_up = secrets.finishing = ()


def _end_round(run: Run) -> None:
    table = run.table
    for seat, side in enumerate(table.sides):
        if side.loans:
            run.tell("repay", seat, n=side.loans)
        while side.loans:
            _repay(side)
        if side.caster_at == "discard" and table.options.caster_returns:
            side.caster_at = "field"
    table.used, table.over = (), table.round == table.parts.figures.last_round
    table.priority, table.steps = 1 - table.priority, ROUND


def _repay(side: Side) -> None:
    """Give back one borrowed aura.

    With no primary aura, an allied one leaves and the aura deck stays as it was.
    """
    side.loans -= 1
    if side.tapped[0]:
        side.tapped, side.aura_deck = (side.tapped[0] - 1, side.tapped[1]), side.aura_deck + 1
    elif side.ready[0]:
        side.ready, side.aura_deck = (side.ready[0] - 1, side.ready[1]), side.aura_deck + 1
    elif side.ready[1]:
        side.ready = (0, side.ready[1] - 1)
