"""What happened, in sentences. A player's deeds are told in one line, after their name."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from engines.core import Event
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import all_of, amount, commas, labelled, sentences
from engines.galaxy.components.dice import DEVELOP, SETTLE, total
from engines.galaxy.components.squares import Square
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import symbols
from engines.galaxy.words.names import square_name
from engines.galaxy.words.squares import now_text

EventData = dict[str, Any]

# Several of these in a row make one sentence.
MERGED = ("stocked", "scouted", "produced", "traded", "consumed", "recruited", "recalled")
ON_WORLDS = {
    "produced": N_("Produced on {worlds}."),
    "traded": N_("Traded from {worlds} for {gains}."),
    "consumed": N_("Consumed from {worlds} for {gains}."),
}
INTO_CUP = {"recruited": N_("Recruited {dice}."), "recalled": N_("Recalled {dice}.")}
WITHOUT_FACTS = {"drew_extra": N_("Drew an extra tile."), "rolled": N_("Rolled.")}


def story(view: GalaxyView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    # The seat has heard its own deeds already.
    news = (event for event in events if not (event.data.get("late") and event.seat == view.seat))
    for seat, deeds in groupby(news, key=lambda event: event.seat):
        if seat is None:
            lines += [line for event in deeds for line in TABLE_NEWS[event.kind](event.data, names)]
        else:
            told = (_deed(view, kind, run) for kind, run in _runs(deeds))
            lines.append(labelled(names[seat], sentences(*told)))
    return lines


def _runs(deeds: Iterator[Event]) -> Iterator[tuple[str, list[EventData]]]:
    """For each sentence, its kind of deed and the facts of the events that it tells."""
    for kind, events in groupby(deeds, key=lambda event: event.kind):
        run = [event.data for event in events]
        if kind in MERGED:
            yield kind, run
        else:
            yield from ((kind, [facts]) for facts in run)


def _deed(view: GalaxyView, kind: str, run: list[EventData]) -> str:
    facts, squares = run[0], view.parts.squares
    credits = _sum(run, "credits")
    gains = symbols.gains(credits, _sum(run, "chips"))
    if kind in ON_WORLDS:
        return ON_WORLDS[kind](
            worlds=commas(square_name(squares[each["world"]]) for each in run), gains=gains
        )
    if kind in INTO_CUP:
        return INTO_CUP[kind](dice=symbols.dice(total(each["dice"] for each in run)))
    paid = _("That paid {gains}.", gains=gains) if credits else ""
    match kind:
        case "started":
            return _(
                "Starts on {tiles}.", tiles=all_of(symbols.tile(squares[each]) for each in facts["squares"])
            )
        case "stocked":
            return _("Stocked for {gains}.", gains=gains)
        case "scouted":
            return sentences(_scouted(_sum(run, "drawn"), _sum(run, "abandoned")), paid)
        case "placed":
            return _("Stacked {tile}.", tile=symbols.tile(squares[facts["square"]]))
        case "built":
            return sentences(_built(squares[facts["square"]]), paid)
        case "removed":
            return _("Gave up a {colour} die.", colour=symbols.die(facts["colour"]))
        case "income":
            return _("Earned {gains} in {phase}.", gains=gains, phase=symbols.phase(facts["phase"]))
    return WITHOUT_FACTS[kind]()


def _sum(run: list[EventData], key: str) -> int:
    return sum(facts.get(key, 0) for facts in run)


def _scouted(drawn: int, abandoned: int) -> str:
    if not abandoned:
        return ngettext("Scouted {count} tile.", "Scouted {count} tiles.", drawn)
    return ngettext(
        "Abandoned {abandoned} and scouted {count} tile.",
        "Abandoned {abandoned} and scouted {count} tiles.",
        drawn,
        abandoned=abandoned,
    )


def _built(square: Square) -> str:
    # Losing a die is a deed of its own.
    effects = [now_text(effect, symbols.die) for effect in square.now if effect.op != "remove_die"]
    if effects:
        return _("Built {tile}: {effects}.", tile=symbols.tile(square), effects=commas(effects))
    return _("Built {tile}.", tile=symbols.tile(square))


def _revealed(facts: EventData, names: Sequence[str]) -> list[str]:
    active = sorted({*facts["selected"], facts["neutral"]} - {None})
    lines = [
        _(
            "{name} selected {phase}. Dice: {dice}.",
            name=name,
            phase=symbols.phase(phase),
            dice=_where_dice_go(columns, active),
        )
        for name, phase, columns in zip(names, facts["selected"], facts["workers"], strict=True)
    ]
    if facts["neutral"] is not None:
        lines.append(_("The neutral die shows {phase}.", phase=symbols.phase(facts["neutral"])))
    # The outcome comes last, since a panel has room for only the end of the story.
    phases = commas(map(symbols.phase, active))
    return [*lines, _("Round {round} is revealed: {phases}.", round=facts["round"], phases=phases)]


def _where_dice_go(columns: Sequence[Sequence[int]], active: Sequence[int]) -> str:
    """Where a player's workers go at Reveal. No other event tells of those that join a pile or are idle."""
    told = []
    for phase in active:
        dice, face = sum(columns[phase]), symbols.face(phase)
        if dice and phase in (DEVELOP, SETTLE):
            told.append(_("{number} on the {phase} pile", number=dice, phase=face))
        elif dice:
            told.append(amount(dice, face))
    if idle := sum(sum(dice) for phase, dice in enumerate(columns) if phase not in active):
        told.append(_("{number} back to the cup", number=idle))
    return commas(told)


def _ended(facts: EventData, names: Sequence[str]) -> list[str]:
    if full := [names[seat] for seat in facts["full"]]:
        cause = ngettext(
            "The game ends with round {round}, in which {names} completed a tableau.",
            "The game ends with round {round}, in which {names} each completed a tableau.",
            len(full),
            round=facts["round"],
            names=all_of(full),
        )
    else:
        cause = _(
            "The game ends with round {round}, in which the pool of chips ran out.", round=facts["round"]
        )
    return [
        cause,
        _("Any plans for the next round lapse, and all recruit and recall as best suits the final score."),
    ]


TABLE_NEWS = {"revealed": _revealed, "ended": _ended}
