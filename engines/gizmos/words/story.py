"""What happened, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from engines.core import Event
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import commas
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_name
from engines.gizmos.words.marbles import conversions_text, marbles_text
from engines.gizmos.words.powers import level_numeral
from engines.gizmos.words.symbols import points_text

# Each of these three is by where the card lay. A free Build cannot take a researched card (GZ-46).
FILED = {
    "display": N_("{name} filed {card}."),
    "research": N_("{name} filed {card} from the Research."),
}
BUILT = {
    "display": N_("{name} built {card} for {marbles}."),
    "archive": N_("{name} built {card} from the archive for {marbles}."),
    "research": N_("{name} built {card} from the Research for {marbles}."),
}
BUILT_FREE = {
    "display": N_("{name} built {card} for free."),
    "archive": N_("{name} built {card} from the archive for free."),
}


def story(view: GizmosView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The events as sentences. Marbles or points that come one after another are told together."""
    lines = []
    for (kind, seat), run in groupby(events, key=lambda event: (event.kind, event.seat)):
        name = "" if seat is None else names[seat]
        if kind == "picked":
            lines.append(_("{name} picked {marbles}.", name=name, marbles=_marbles(run)))
        elif kind == "drew":
            lines.append(_("{name} drew {marbles}.", name=name, marbles=_marbles(run)))
        elif kind == "scored":
            points = sum(event.data["points"] for event in run)
            lines.append(_("{name} gained {points}.", name=name, points=points_text(points, pictured=True)))
        else:
            for event in run:
                lines += _sentences(view, event, name)
    return lines


def _sentences(view: GizmosView, event: Event, name: str) -> Iterator[str]:
    data = event.data
    match event.kind:
        case "filed":
            yield FILED[data["origin"]](name=name, card=_card(view, data["card"]))
        case "built":
            yield from _built(view, data, name)
        case "turned_up":
            yield _("New on display: {card}.", card=data["card"])
        case "researched":
            yield ngettext(
                "{name} researched {count} card of level {level}.",
                "{name} researched {count} cards of level {level}.",
                data["count"],
                name=name,
                level=level_numeral(data["level"]),
            )
        case "saw":
            yield _("Only you saw them: {cards}.", cards=commas(_card(view, card) for card in data["cards"]))
        case "declined":
            yield _("{name} took none of them.", name=name)
        case "passed":
            yield _("{name} had no possible action and passed.", name=name)
        case "turn_ended" if data["lapsed"] and data["chosen"]:
            yield ngettext(
                "{name} gave up {count} more effect.",
                "{name} gave up {count} more effects.",
                data["lapsed"],
                name=name,
            )
        case "turn_ended" if data["lapsed"]:
            yield ngettext(
                "{name} had no room or no card for {count} more effect.",
                "{name} had no room or no card for {count} more effects.",
                data["lapsed"],
                name=name,
            )
        case "round":
            yield _("Round {number} begins.", number=data["number"])
        case "last_round":
            yield _("{name} has made this the last round.", name=name)
        case "deadlocked":
            yield _("Nobody can File, Pick or Build any more, so the game ends.")


def _built(view: GizmosView, data: dict[str, Any], name: str) -> Iterator[str]:
    card = _card(view, data["card"])
    if data["free"]:
        yield BUILT_FREE[data["origin"]](name=name, card=card)
    else:
        yield BUILT[data["origin"]](
            name=name, card=card, marbles=marbles_text(data["marbles"], pictured=True)
        )
    if data["steps"]:
        yield _("Converted: {conversions}.", conversions=conversions_text(data["steps"]))


def _card(view: GizmosView, card: int) -> str:
    return card_name(view.parts.cards[card], pictured=True)


def _marbles(events: Iterator[Event]) -> str:
    return marbles_text(counted(event.data["colour"] for event in events), pictured=True)
