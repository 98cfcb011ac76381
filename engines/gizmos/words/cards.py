"""Cards, marbles and payments in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import Topic
from engines.core.words.phrases import capital, count, handful, runs
from engines.gizmos.components.cards import GizmosCard, GizmosTrigger
from engines.gizmos.components.marbles import COLOURS, Marbles
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.payments import MarblePayment

ROMAN = ("0", "I", "II", "III")
EMOJI = {"red": "🔴", "yellow": "🟡", "blue": "🔵", "black": "⚫", "multi": "🌈"}
DISCOUNTS = {
    "level2": "Level II cards cost 1 less",
    "archive": "Archived cards cost 1 less",
    "research": "Researched cards cost 1 less",
}
END_SCORES = {"energy": "1 point per marble left at the end", "tokens": "Point tokens score again at the end"}
GAINS = {
    "draw": ("draw", "random marble"),
    "pick": ("pick", "marble"),
    "vp": ("gain", "point"),
    "file": ("file", "card"),
    "research": ("research", "deck"),
    "free_build": ("build", "free card"),
}
MEANINGS = {
    "draw": "To draw is to take a random marble from the hopper, if your ring has room (GZ-18).",
    "pick": "You choose the marble from the row, and that can trigger more gizmos (GZ-16).",
    "vp": "The points come as tokens, which count at the end (GZ-52).",
    "file": "You may move a card from the display to your archive, if it has room (GZ-14).",
    "research": "You may Research any deck, and must pay for a card that you build from it (GZ-23).",
    "free_build": "The card may come from the display or your archive (GZ-46).",
    "convert": "Once a turn, when you pay for a card, such a marble may count as another colour (GZ-33).",
    "double": "Once a turn, when you pay for a card, such a marble may count as two (GZ-33).",
    "limits": "Your limits rise by this much for the rest of the game (GZ-47).",
    "discount": "It applies to every such Build, and discounts add up (GZ-36).",
    "forbid": "It scores well, but you lose that action for the rest of the game (GZ-48).",
    "end_score": "It is counted when the game ends (GZ-53).",
}


def marbles_text(marbles: Sequence[int]) -> str:
    return handful(marbles, COLOURS, "nothing")


def marbles_notation(marbles: Marbles) -> str:
    return marbles_text(marbles).replace(" +", "")


def price_text(price: MarblePrice) -> str:
    return f"{price.least} {'of any colours' if price.colour is None else COLOURS[price.colour]}"


def steps_text(steps: Iterable[Sequence[int]]) -> str:
    return ", ".join(
        f"{COLOURS[source]} doubled" if source == target else f"{COLOURS[source]} → {COLOURS[target]}"
        for source, target in steps
    )


def merged_steps_text(steps: Iterable[Sequence[int]]) -> str:
    """Each kind of step once: "red → blue twice"."""
    return ", ".join(runs(steps_text([step]) for step in steps))


def payment_text(payment: MarblePayment) -> str:
    marbles = marbles_text(payment.marbles)
    return f"{marbles} ({steps_text(payment.steps)})" if payment.steps else marbles


def trigger_text(trigger: GizmosTrigger) -> str:
    match trigger.on:
        case "file":
            return "File"
        case "build_from_archive":
            return "Build from archive"
        case "build_level":
            return f"Build level {ROMAN[trigger.level or 0]}"
    return f"{trigger.on.capitalize()} {' or '.join(trigger.colours)}"


def effect_text(card: GizmosCard) -> str:
    effect = card.effect
    match effect.op:
        case "draw" | "pick":
            return f"{effect.op} {effect.n}"
        case "vp":
            return count(effect.n, "point")
        case "file":
            return "file a card"
        case "research":
            return "research"
        case "free_build":
            return f"build a level {ROMAN[effect.level]} card free"
        case "convert":
            source = "marble" if effect.source == "any" else effect.source
            return f"Convert {'1' if effect.n == 1 else f'up to {effect.n}'} {source} to any colour"
        case "double":
            return "Double " + " and ".join(f"1 {colour}" for colour in effect.colours)
        case "limits":
            raised = {"ring": effect.storage, "archive": effect.archive, "research": effect.research}
            return capital(", ".join(f"{limit} +{by}" for limit, by in raised.items() if by) or "no effect")
        case "discount":
            return DISCOUNTS[effect.when]
        case "forbid":
            return f"You can never {effect.action.capitalize()} again"
        case "end_score":
            return END_SCORES[effect.per]


def effect_totals(gizmos: Iterable[GizmosCard], room: int | None = None) -> Counter[str]:
    """What some triggered gizmos give in all, by effect. `room` is the ring's."""
    totals: Counter[str] = Counter()
    for gizmo in gizmos:
        effect = gizmo.effect
        totals[effect.op] += effect.n if effect.op == "vp" else gizmo.marbles_given or 1
    if room is not None:
        for op in totals.keys() & {"pick", "draw"}:
            totals[op] = min(totals[op], room)
    return +totals


def effects_text(gizmos: Iterable[GizmosCard]) -> str:
    """As in "pick 2 marbles, gain 1 point"."""
    return ", ".join(
        f"{GAINS[op][0]} {count(total, GAINS[op][1])}" for op, total in effect_totals(gizmos).items()
    )


def power_text(card: GizmosCard) -> str:
    """What a card does: "Pick red → draw 1"."""
    return f"{trigger_text(card.trigger)} → {effect_text(card)}" if card.trigger else effect_text(card)


def card_label(card: GizmosCard) -> str:
    return f"{card.id} · {power_text(card)}"


def card_name(card: GizmosCard) -> str:
    """A card inside a sentence."""
    return f"{card.id} ({power_text(card)})"


def points_text(card: GizmosCard) -> str:
    return "an end bonus" if card.effect.op == "end_score" else count(card.vp, "point")


def cost_text(card: GizmosCard) -> str:
    return f"{card.cost} {'of any colours' if card.colour == 'multi' else card.colour}"


def card_facts(card: GizmosCard) -> str:
    return f"Level {ROMAN[card.level]} · costs {cost_text(card)} · {points_text(card)}"


def topic_key(card: GizmosCard) -> str:
    """The start cards are alike, and share the first one's topic."""
    return str(card.id if card.level else 1)


def card_topic(card: GizmosCard) -> Topic:
    facts = card_facts(card) if card.level else "The start card, which every player begins with"
    when = "It works once a turn, after you take the action before the arrow. " * bool(card.trigger)
    return Topic(topic_key(card), power_text(card), f"{facts}. {when}{MEANINGS[card.effect.op]}")


def topics(parts: GizmosParts) -> list[Topic]:
    return list(dict.fromkeys(map(card_topic, parts.cards.values())))
