"""Card sets that fill a server's limits. They are plain files, which any release can import."""

import json

SETS, CARDS = 10, 2_000
AURAS = ("air", "earth", "fire", "lightning", "water", "dark")
TRIGGERS = ("play", "dispelled", "moved", "win", "lose", "round_end")


def ability(trigger: str, amount: int) -> dict[str, object]:
    """Five operations and two selectors: a sixth of what a card may have."""
    return {
        "on": trigger,
        "do": [
            {"op": "damage", "to": {"side": "theirs", "type": "creature"}, "n": amount},
            {"op": "give", "to": {"side": "mine", "lane": "any"}, "n": amount},
            {"op": "heal", "to": "self"},
            {"op": "draw", "n": 1},
            {"op": "mill", "n": 1, "who": "opponent"},
        ],
    }


def card(number: int) -> dict[str, object]:
    """A creature with as many abilities, operations and selectors as are allowed."""
    return {
        "id": f"custom-{number}",
        "name": f"Custom Creature {number}",
        "type": "creature",
        "aura": AURAS[number % len(AURAS)],
        "cost": 1 + number % 7,
        "influence": 1 + number % 5,
        "abilities": [ability(trigger, 1 + number % 3) for trigger in TRIGGERS],
    }


def full_sets() -> list[str]:
    """The texts of as many sets as a server may have, with as many cards in all as it may have."""
    cards = [card(number) for number in range(CARDS)]
    return [json.dumps(cards[first::SETS]) for first in range(SETS)]
