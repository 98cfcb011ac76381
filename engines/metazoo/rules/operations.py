"""Running an ability's next operation (MZ-78)."""

from engines.metazoo.components.abilities import Branch, Choose, OnUnits
from engines.metazoo.components.cards import branches
from engines.metazoo.rules import card_ops, unit_ops
from engines.metazoo.rules.run import Run
from engines.metazoo.state import Frame


def run_next(run: Run, frame: Frame) -> None:
    table = run.table
    if not frame.todo or run.exhausted:
        table.frames = table.frames[1:]
        if frame.todo:
            run.tell("dropped", None)
        return
    path, rest = frame.todo[0], frame.todo[1:]
    op = run.cards[frame.card].operation(frame.ability, path)
    if isinstance(op, Branch | Choose):
        if isinstance(op, Branch):
            way = 0 if run.facts.holds(op.if_, frame) else 1
        else:
            way = run.ask_number(frame.seat, "mode", "choose", range(1, len(op.modes) + 1)) - 1
        run.settle()
        inner = tuple((*path, way, number) for number in range(len(branches(op)[way])))
        table.frames = (frame._replace(todo=inner + rest), *table.frames[1:])
        return
    below = table.frames[1:]
    if isinstance(op, OnUnits):
        units, others = unit_ops.gather(run, op, frame)
        run.settle()
        earlier, frame, table.frames = frame, frame._replace(same=tuple(unit.uid for unit in units)), ()
        # In its amount, “same” is what an earlier operation selected; the first has only its own.
        done = unit_ops.carry_out(run, op, frame if path == (0,) else earlier, units, others)
    else:
        deed = card_ops.gather(run, op, frame)
        run.settle()
        table.frames = ()
        done = deed()
    # What it has set off at once, such as a Dispel, comes before the next operation.
    table.frames = (*table.frames, frame._replace(todo=rest, done=done), *below)
