"""Finding the abilities that something sets off, and starting them in order (MZ-76, MZ-77, MZ-80)."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.metazoo.components import limits
from engines.metazoo.components.abilities import MISSION_TRIGGERS, WATCHING, Triggered
from engines.metazoo.rules.run import ACCEPT, SKIP, Run
from engines.metazoo.rules.sources import sources, triggers_of, use_key
from engines.metazoo.state import NOWHERE, Frame, Unit


class TriggerEvent(NamedTuple):
    """Something that has happened, and may set off abilities."""

    on: str
    lane: int = NOWHERE
    seat: int | None = None  # the only player for whom it counts
    unit: Unit | None = None
    uid: int = 0  # for `play`, `moved` and `dispelled`, the card that it happened to
    card: str = ""
    cause: str = ""


def fire(run: Run, events: Sequence[TriggerEvent]) -> None:
    """Queue the abilities that these events set off together, the active player's first."""
    table = run.table
    if run.exhausted:
        return
    kinds = frozenset([event.on for event in events])
    if not (waiting := table.parts.abilities.having_any(kinds)):
        return
    found: list[Frame] = []
    batch = table.queue[-1].batch + 1 if table.queue else 0
    for source in sources(table, waiting):
        for ability, frame in triggers_of(table.parts, source, table.turn):
            on = ability.on
            for event in events:
                if event.on == on and _fires(run, ability, frame, event):
                    it = event.unit.uid if event.unit else 0
                    found.append(frame._replace(it=it, event=event.lane, batch=batch))
        if len(found) > limits.TRIGGERS:
            break
    if not found:
        return
    found.sort(key=lambda frame: frame.seat != table.turn)
    table.queue = (*table.queue, *found)[: limits.TRIGGERS + 1]


def _fires(run: Run, ability: Triggered, frame: Frame, event: TriggerEvent) -> bool:
    on = ability.on
    if event.seat not in (None, frame.seat):
        return False
    if on in ("play", "moved", "dispelled"):
        return event.uid == frame.uid
    if on in WATCHING:
        assert ability.watch
        assert event.unit
        if ability.watch.lane == "event":
            frame = frame._replace(event=event.lane)
        return ability.cause in (None, event.cause) and run.facts.matches(ability.watch, frame, event.unit)
    if on in (*MISSION_TRIGGERS, "card_played", "enhance"):
        if not ability.anywhere and (event.lane != frame.lane or frame.lane == NOWHERE):
            return False
        if on == "overwhelm":
            return run.table.mission is not None and run.table.mission.margin >= (ability.by or 0)
        if on == "card_played":
            wanted = ability.cards is None or run.facts.card_fits(ability.cards, run.cards[event.card])
            return wanted and (not event.uid or event.uid != frame.uid)
    return True


def together(queue: Sequence[Frame]) -> dict[int, Frame]:
    """The triggers that the next one's controller may put first, by number in the queue; like ones once."""
    found: dict[object, tuple[int, Frame]] = {}
    for at, frame in enumerate(queue):
        if (frame.seat, frame.batch) == (queue[0].seat, queue[0].batch):
            found.setdefault((frame.card, frame.ability, frame.lane, frame.it), (at + 1, frame))
    return dict(found.values())


def start_next(run: Run) -> None:
    table = run.table
    if table.triggers >= limits.TRIGGERS or run.exhausted:
        table.queue = ()
        run.tell("dropped", None)
        return
    at = 0
    if len(table.queue) > 1:
        at = run.ask_number(table.queue[0].seat, "order", "choose", list(together(table.queue))) - 1
    run.settle()
    run.push(table.queue[at])
    table.queue, table.triggers = table.queue[:at] + table.queue[at + 1 :], table.triggers + 1


def begin(run: Run, frame: Frame) -> None:
    """Start a triggered ability.

    Its condition is tested now, and a failed one does not use up a once-a-round ability.
    """
    table, card = run.table, run.cards[frame.card]
    ability, key = card.abilities[frame.ability], use_key(frame, card)
    assert isinstance(ability, Triggered)
    goes = not (ability.once and key in table.used) and (
        not ability.if_ or run.facts.holds(ability.if_, frame)
    )
    goes = goes and (not ability.may or run.ask(frame.seat, "may", [ACCEPT, SKIP]) == ACCEPT)
    run.settle()
    table.frames = table.frames[1:]
    if goes:
        if ability.once and card.type != "strategy":
            table.used += (key,)
        run.push(running(run, frame))


def running(run: Run, frame: Frame) -> Frame:
    """The frame with all its ability's operations still to do."""
    todo = tuple((number,) for number in range(len(run.cards[frame.card].operations(frame.ability))))
    return frame._replace(kind="run", todo=todo)
