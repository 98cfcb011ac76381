"""Units being Dispelled, or saved from it (MZ-62 to MZ-66, MZ-78, MZ-79)."""

from collections.abc import Sequence

from engines.metazoo.components import limits
from engines.metazoo.components.abilities import Instead
from engines.metazoo.rules import triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import use_key
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.rules.zones import leave
from engines.metazoo.state import Frame, Unit


def dispel(run: Run, by: Frame, units: Sequence[Unit], cause: str) -> None:
    """Start to Dispel these units."""
    if units:
        run.push(
            Frame(
                by.seat, by.card, kind="dispel", same=tuple(sorted(unit.uid for unit in units)), cause=cause
            )
        )


def check_damage(run: Run) -> bool:
    """Dispel the units that damage or Hexes have killed, and tell whether there were any (MZ-62 to MZ-64).

    Those that are already being Dispelled are passed over.
    """
    harmed = [unit for unit in run.table.units.values() if unit.damage or unit.hexes]
    if not harmed:
        return False
    for frame in run.table.frames:
        if frame.kind == "dispel":
            going = {*frame.same, *frame.doomed}
            harmed = [unit for unit in harmed if unit.uid not in going]
    dead = [unit for unit in harmed if unit.damage >= run.facts.value(unit)]
    if dead:
        dispel(run, Frame(run.table.turn), dead, "damage")
    return bool(dead)


def replacements(facts: TableFacts, unit: Unit) -> list[Frame]:
    """The abilities that could save the unit from being Dispelled, oldest first."""
    return [
        frame
        for frame in facts.insteads(unit)
        if use_key(frame, facts.cards[frame.card]) not in facts.table.used
    ]


def go_on_dispelling(run: Run, frame: Frame) -> None:
    """Take a Dispel's next step.

    Oldest first, each unit may be saved. The others then go together, and see each other go.
    """
    table = run.table
    saving = frame.cause != "sacrifice" and table.triggers < limits.TRIGGERS and not run.exhausted
    for at, uid in enumerate(frame.same):
        if saving and (unit := table.units.get(uid)) and (found := replacements(run.facts, unit)):
            chosen = found[run.ask_number(unit.owner, "instead", "choose", range(1, len(found) + 1), uid) - 1]
            run.settle()
            rest = frame._replace(same=frame.same[at + 1 :], doomed=frame.doomed + frame.same[:at])
            saver = triggers.running(run, chosen._replace(it=uid, event=unit.lane))
            table.frames, table.triggers = (saver, rest, *table.frames[1:]), table.triggers + 1
            ability = run.cards[chosen.card].abilities[chosen.ability]
            if isinstance(ability, Instead) and ability.once:
                table.used += (use_key(chosen, run.cards[chosen.card]),)
            table.units[uid] = unit._replace(damage=0, hexes=0)
            run.tell_of("saved", chosen, [unit])
            return
    table.frames = table.frames[1:]
    if units := [table.units[uid] for uid in frame.doomed + frame.same if uid in table.units]:
        run.tell_of("dispel", frame, units, cause=frame.cause)
        kinds = ("dispelled", "unit_dispelled")
        triggers.fire(
            run,
            [TriggerEvent(on, u.lane, unit=u, uid=u.uid, cause=frame.cause) for u in units for on in kinds],
        )
        leave(run, units, to_owner=False)
