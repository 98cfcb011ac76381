"""What happened, in sentences: each is a player's name and a list of their deeds."""

from collections.abc import Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.view import CooperView
from engines.cooper.words import symbols
from engines.cooper.words.deeds import deed_texts
from engines.cooper.words.names import name_of
from engines.core import Event
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, commas, runs

ASIDES = ("round", "clean_up", "cards", "owed")  # the events that are a sentence by themselves
OPENERS = ("work", "islet", "double", "single", "trade", "use", "feed", "award", "income", "reward")
PRELUDES = ("stored", "scored")
COUNTED = ("draw", "gain", "steps")
AMOUNTS = ("n", "tiles", "market", "lost")
FULL_LINE = 70  # characters, after which another deed begins a new sentence


def story(view: CooperView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The events as sentences. A move and what it set off are one."""
    parts = view.table.parts
    lines: list[str] = []
    deeds: list[Event] = []
    actor, earlier = 0, ""

    def close() -> None:
        if deeds:
            told = all_of(runs(deed_texts(parts, deeds, names)))
            lines.append(
                pgettext("a player and what they did", "{name} {deeds}.", name=names[actor], deeds=told)
            )
        deeds.clear()

    def is_full() -> bool:
        return len(symbols.plain(commas(deed_texts(parts, deeds, names)))) > FULL_LINE

    for event in _added_up(events):
        if event.kind in ASIDES:
            close()
            lines.append(_aside(parts, event, names))
            continue
        # Storing belongs with what it makes room for.
        opens = event.kind in (*OPENERS, *PRELUDES) and earlier not in PRELUDES
        if opens or event.seat != actor or is_full():
            close()
        actor, earlier = event.seat or 0, event.kind
        deeds.append(event)
    close()
    return lines


def _added_up(events: Sequence[Event]) -> list[Event]:
    """The events, with like gains that follow one another made into one."""
    found: list[Event] = []
    for event in events:
        if found and event.kind in COUNTED and _likeness(found[-1]) == _likeness(event):
            sums = {key: found[-1].data[key] + event.data[key] for key in AMOUNTS if key in event.data}
            found[-1] = Event(event.kind, event.seat, event.data | sums)
        else:
            found.append(event)
    return found


def _likeness(event: Event) -> tuple[object, ...]:
    return event.kind, event.seat, event.data.get("kind"), event.data.get("owed")


def _aside(parts: CooperParts, event: Event, names: Sequence[str]) -> str:
    data, name = event.data, names[event.seat or 0]
    if event.kind == "cards":
        return _("You drew {cards}.", cards=all_of(name_of(parts, card) for card in data["cards"]))
    if event.kind == "owed":
        return _(
            "{name} will draw {tiles} later, once everyone has finished, if any remain: "
            "their share of the bag is empty (CI-68).",
            name=name,
            tiles=symbols.double_tiles(data["n"]),
        )
    if event.kind == "round":
        return _("The workers of round {round} go out, {name}'s first.", round=data["round"], name=name)
    if data["round"] < parts.constants.rounds:
        return _("All workers are placed. Everyone cleans up, and goes straight on to their next income.")
    return _("All workers are placed. Everyone cleans up.")
