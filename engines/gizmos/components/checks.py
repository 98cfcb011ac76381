"""What the data files must agree on, beyond the shape of each record."""

from collections import Counter
from collections.abc import Iterator

from engines.core.faults import Fault, repeated
from engines.gizmos.components.cards import ExtraAction, FreeBuild, GizmosCard, GizmosGain
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.records import LEVELS, GizmosFiles

MOST_PLAYERS = 4


def faults(files: GizmosFiles) -> Iterator[Fault]:
    yield from repeated("cards.json", "id", (card.id for card in files.cards))
    yield from repeated("components.json", "id", (component.id for component in files.components))
    yield from _missing_components(files)
    yield from _deck_faults(files)
    for energy in (component for component in files.components if component.kind == "energy"):
        if energy.id != f"energy_{energy.colour}":
            yield Fault("components.json", f"{energy.id}, colour", "It must match the id")
    for card in files.cards:
        for field, problem in _card_problems(card):
            yield Fault("cards.json", f"{card.id}, {field}", problem)


def _missing_components(files: GizmosFiles) -> Iterator[Fault]:
    needed = {f"energy_{colour}": "energy" for colour in COLOURS}
    needed |= {f"deck_{level}": "deck" for level in LEVELS}
    needed |= {kind: kind for kind in ("dashboard", "dispenser", "end")}
    for name, kind in needed.items() - {(component.id, component.kind) for component in files.components}:
        yield Fault("components.json", "id", f"A record “{name}” of kind “{kind}” is needed")


def _deck_faults(files: GizmosFiles) -> Iterator[Fault]:
    levels = Counter(card.level for card in files.cards)
    if levels[0] < MOST_PLAYERS:
        yield Fault("cards.json", "level", f"{MOST_PLAYERS} starting gizmos, of level 0, are needed")
    for deck in (component for component in files.components if component.kind == "deck"):
        if deck.id != f"deck_{deck.level}":
            yield Fault("components.json", f"{deck.id}, level", "It must match the id")
        elif deck.count != levels[deck.level]:
            yield Fault(
                "components.json", f"{deck.id}, count", f"cards.json has {levels[deck.level]} of its level"
            )
        if not deck.display <= deck.in_play <= deck.count:
            yield Fault("components.json", f"{deck.id}, in_play", "It must be from display up to count")


def _card_problems(card: GizmosCard) -> Iterator[tuple[str, str]]:
    """What is wrong with a card, as pairs of a field and a problem."""
    trigger, op = card.trigger, card.effect.op
    needs_trigger = isinstance(card.effect, GizmosGain | ExtraAction | FreeBuild)
    if (card.colour == "none") != (card.level == 0):
        yield "colour", "Starting gizmos have none, and all others one"
    if (trigger is None) != (card.type in ("upgrade", "converter")):
        yield "trigger", "Upgrades and converters have none, and all others one"
    elif trigger and not needs_trigger:
        yield "effect.op", f"“{op}” takes no trigger"
    elif needs_trigger and not trigger:
        yield "effect.op", f"“{op}” needs a trigger"
    if trigger and not trigger.on.startswith(card.type):
        yield "type", "It must match the trigger"
    if trigger and bool(trigger.colours) != (trigger.on in ("pick", "build")):
        yield "trigger.colours", "“pick” and “build” need them, and no other trigger has any"
    if trigger and bool(trigger.level) != (trigger.on == "build_level"):
        yield "trigger.level", "“build_level” needs one, and no other trigger has any"
