"""What happened, in sentences."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from engines.core import Event
from engines.core.phrases import count, series
from engines.galaxy.dice import COLOURS, DEVELOP, PHASES, SETTLE, total
from engines.galaxy.view import View
from engines.galaxy.words.dice import dice_count, dice_text, gains_text
from engines.galaxy.words.squares import now_text, square_label

# A player's deeds are told in one line, after their name.
SENTENCES = {
    "started": "Starts on {squares}.",
    "stocked": "Stocked, gaining {gains}.",
    "scouted": "Scouted {tiles}.",
    "abandoned": "Abandoned {abandoned} and scouted {tiles}.",
    "drew_extra": "Drew an extra tile.",
    "placed": "Stacked {square}.",
    "built": "Built {square}.",
    "removed": "Gave up a {colour} die.",
    "produced": "Produced on {worlds}.",
    "traded": "Traded from {worlds} for {gains}.",
    "consumed": "Consumed from {worlds} for {gains}.",
    "income": "Earned {gains} in {phase}.",
    "paid": "That paid {gains}.",
    "brought": "It comes with: {gifts}.",
    "recruited": "Recruited {dice}.",
    "recalled": "Recalled {dice}.",
    "rolled": "Rolled.",
}
# No event tells of these workers, since the Reveal settles where they go. For one die, and for several.
PILED = {
    DEVELOP: ("{dice} joins their development pile.", "{dice} join their development pile."),
    SETTLE: ("{dice} joins their world pile.", "{dice} join their world pile."),
}
IDLE = ("{dice} returns to their cup.", "{dice} return to their cup.")
MERGED = ("stocked", "scouted", "produced", "traded", "consumed", "recruited", "recalled")


def story(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    # The seat has heard its own deeds already.
    news = (event for event in events if not (event.data.get("late") and event.seat == view.seat))
    for seat, deeds in groupby(news, key=lambda event: event.seat):
        if seat is None:
            lines += [line for event in deeds for line in TABLE_NEWS[event.kind](event.data, names)]
            continue
        sentences = []
        for kind, group in groupby(deeds, key=lambda event: event.kind):
            run = [event.data for event in group]
            sentences += [
                _sentence(view, kind, told)
                for told in ([run] if kind in MERGED else [[each] for each in run])
            ]
        lines.append(f"{names[seat]}: {' '.join(sentences)}")
    return lines


def _reveal(facts: dict[str, Any], names: Sequence[str]) -> list[str]:
    active = sorted({*facts["selected"], facts["neutral"]} - {None})
    lines = [
        f"Round {facts['round']} is revealed: {', '.join(PHASES[phase].capitalize() for phase in active)}."
    ]
    for name, phase, columns in zip(names, facts["selected"], facts["workers"], strict=True):
        workers = ", ".join(
            f"{sum(dice)} {each.capitalize()}"
            for each, dice in zip(PHASES, columns, strict=True)
            if any(dice)
        )
        selected = f"{name} selected {PHASES[phase].capitalize()}, with {workers}."
        lines.append(" ".join([selected, *_fates(columns, active)]))
    if facts["neutral"] is not None:
        lines.append(f"The neutral die shows {PHASES[facts['neutral']].capitalize()}.")
    return lines


def _fates(columns: Sequence[Sequence[int]], active: Sequence[int]) -> list[str]:
    fates = [(sum(columns[phase]), told) for phase, told in PILED.items() if phase in active]
    fates.append((sum(sum(dice) for phase, dice in enumerate(columns) if phase not in active), IDLE))
    return [told[number > 1].format(dice=dice_count(number)) for number, told in fates if number]


def _end(facts: dict[str, Any], names: Sequence[str]) -> list[str]:
    full = series([names[seat] for seat in facts["full"]])
    cause = f"{full} completed a tableau" if full else "the pool of chips ran out"
    return [
        f"The game ends with round {facts['round']}, in which {cause}.",
        "Any plans for the next round lapse, and all recruit and recall as best suits the final score.",
    ]


TABLE_NEWS = {"revealed": _reveal, "ended": _end}


def _sentence(view: View, kind: str, run: list[dict[str, Any]]) -> str:
    facts, squares = run[0], view.parts.squares
    totals = (sum(each.get(key, 0) for each in run) for key in ("credits", "chips", "drawn", "abandoned"))
    credits, chips, drawn, abandoned = totals
    effects = squares[facts["square"]].now if kind == "built" else ()
    gifts = [now_text(effect) for effect in effects if effect.op != "remove_die"]  # that is a deed of its own
    fields = {
        "gifts": ", ".join(gifts),
        "gains": gains_text(credits, chips),
        "squares": " and ".join(squares[square].name for square in facts.get("squares", ())),
        "square": square_label(squares[facts["square"]]) if "square" in facts else "",
        "worlds": ", ".join(squares[each["world"]].name for each in run if "world" in each),
        "dice": dice_text(total(each["dice"] for each in run if "dice" in each)),
        "tiles": count(drawn, "tile"),
        "abandoned": abandoned,
        "colour": COLOURS[facts.get("colour", 0)],
        "phase": PHASES[facts.get("phase", 0)].capitalize(),
    }
    keys = [
        "abandoned" if abandoned else kind,
        *(["paid"] if credits and kind in ("built", "scouted") else []),
        *(["brought"] if gifts else []),
    ]
    return " ".join(SENTENCES[key].format(**fields) for key in keys)
