"""What happened, in sentences."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from engines.core import Event
from engines.core.words.phrases import count, series
from engines.galaxy.components.squares import Now
from engines.galaxy.rules.dice import COLOUR, DEVELOP, SETTLE, total
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import marks
from engines.galaxy.words.squares import now_text

# A player's deeds are told in one line, after their name.
SENTENCES = {
    "started": "Starts on {squares}.",
    "stocked": "Stocked for {gains}.",
    "scouted": "Scouted {tiles}.",
    "abandoned": "Abandoned {abandoned} and scouted {tiles}.",
    "drew_extra": "Drew an extra tile.",
    "placed": "Stacked {square}.",
    "built": "Built {square}.",
    "brought": "Built {square}: {gifts}.",
    "removed": "Gave up a {colour} die.",
    "produced": "Produced on {worlds}.",
    "traded": "Traded from {worlds} for {gains}.",
    "consumed": "Consumed from {worlds} for {gains}.",
    "income": "Earned {gains} in {phase}.",
    "paid": "That paid {gains}.",
    "recruited": "Recruited {dice}.",
    "recalled": "Recalled {dice}.",
    "rolled": "Rolled.",
}
MERGED = ("stocked", "scouted", "produced", "traded", "consumed", "recruited", "recalled")


def story(view: GalaxyView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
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
        f"{name} selected {marks.phase(phase)}. Dice: {_fates(columns, active)}."
        for name, phase, columns in zip(names, facts["selected"], facts["workers"], strict=True)
    ]
    if facts["neutral"] is not None:
        lines.append(f"The neutral die shows {marks.phase(facts['neutral'])}.")
    # The outcome comes last, since a panel has room for only the end of the story.
    return [*lines, f"Round {facts['round']} is revealed: {', '.join(map(marks.phase, active))}."]


def _fates(columns: Sequence[Sequence[int]], active: Sequence[int]) -> str:
    """No event tells of the workers that join a pile or are idle, since the Reveal settles that."""
    fates = []
    for phase in active:
        told = "{dice} on the {phase} pile" if phase in (DEVELOP, SETTLE) else "{dice} {phase}"
        if dice := sum(columns[phase]):
            fates.append(told.format(dice=dice, phase=marks.face(phase)))
    if idle := sum(sum(dice) for phase, dice in enumerate(columns) if phase not in active):
        fates.append(f"{idle} back to the cup")
    return ", ".join(fates)


def _end(facts: dict[str, Any], names: Sequence[str]) -> list[str]:
    full = series([names[seat] for seat in facts["full"]])
    cause = f"{full} completed a tableau" if full else "the pool of chips ran out"
    return [
        f"The game ends with round {facts['round']}, in which {cause}.",
        "Any plans for the next round lapse, and all recruit and recall as best suits the final score.",
    ]


TABLE_NEWS = {"revealed": _reveal, "ended": _end}


def _sentence(view: GalaxyView, kind: str, run: list[dict[str, Any]]) -> str:
    facts, squares = run[0], view.parts.squares
    totals = (sum(each.get(key, 0) for each in run) for key in ("credits", "chips", "drawn", "abandoned"))
    credits, chips, drawn, abandoned = totals
    effects = squares[facts["square"]].now if kind == "built" else ()
    gifts = [_gift(effect) for effect in effects if effect.op != "remove_die"]  # that is a deed of its own
    fields = {
        "gifts": ", ".join(gifts),
        "gains": marks.gains(credits, chips),
        "squares": " and ".join(marks.tile(squares[square]) for square in facts.get("squares", ())),
        "square": marks.tile(squares[facts["square"]]) if "square" in facts else "",
        "worlds": ", ".join(squares[each["world"]].name for each in run if "world" in each),
        "dice": marks.dice(total(each["dice"] for each in run if "dice" in each)),
        "tiles": count(drawn, "tile"),
        "abandoned": abandoned,
        "colour": marks.DICE[facts.get("colour", 0)],
        "phase": marks.phase(facts.get("phase", 0)),
    }
    keys = ["abandoned" if abandoned else "brought" if gifts else kind]
    if credits and kind in ("built", "scouted"):
        keys.append("paid")
    return " ".join(SENTENCES[key].format(**fields) for key in keys)


def _gift(effect: Now) -> str:
    text = now_text(effect)
    if effect.op in ("gain_die", "gain_good"):
        return text.replace(effect.color, marks.DICE[COLOUR[effect.color]], 1)
    return text
