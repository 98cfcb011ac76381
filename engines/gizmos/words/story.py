"""What happened, in sentences."""

from collections.abc import Sequence
from itertools import groupby

from engines.core import Event
from engines.core.words.phrases import count
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import ROMAN, card_name, marbles_text, merged_steps_text
from engines.gizmos.words.symbols import pictured

SENTENCES = {
    "picked": "{name} picked {marbles}.",
    "drew": "{name} drew {marbles}.",
    "scored": "{name} gained {points}.",
    "filed display": "{name} filed {card}.",
    "filed research": "{name} filed {card} from the Research.",
    "built display": "{name} built {card} for {marbles}.",
    "built archive": "{name} built {card} from the archive for {marbles}.",
    "built research": "{name} built {card} from the Research for {marbles}.",
    "converted": "Converted: {steps}.",
    "turned_up": "New on display: {card}.",
    "researched": "{name} researched {cards} of level {level}.",
    "saw": "Only you saw them: {cards}.",
    "declined": "{name} took none of them.",
    "passed": "{name} had no possible action and passed.",
    "gave up": "{name} gave up {effects}.",
    "lapsed": "{name} had no room or no card for {effects}.",
    "round": "Round {number} begins.",
    "last_round": "{name} has made this the last round.",
    "deadlocked": "Nobody can File, Pick or Build any more, so the game ends.",
}
MERGED = ("picked", "drew", "scored")


def story(view: GizmosView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    for (kind, seat), group in groupby(events, key=lambda event: (event.kind, event.seat)):
        run = list(group)
        name = "" if seat is None else names[seat]
        for told in [run] if kind in MERGED else [[event] for event in run]:
            for key, fields in _sentences(view, told):
                marked = {field: pictured(str(text)) for field, text in fields.items()}
                lines.append(SENTENCES[key].format(name=name, **marked))
    return lines


def _sentences(view: GizmosView, run: list[Event]) -> list[tuple[str, dict[str, str]]]:
    kind, data, cards = run[0].kind, run[0].data, view.parts.cards
    match kind:
        case "picked" | "drew":
            return [(kind, {"marbles": marbles_text(counted(event.data["colour"] for event in run))})]
        case "scored":
            return [(kind, {"points": count(sum(event.data["points"] for event in run), "point")})]
        case "filed":
            return [(f"filed {data['origin']}", {"card": card_name(cards[data["card"]])})]
        case "built":
            paid = "free" if data["free"] else marbles_text(data["marbles"])
            built = (f"built {data['origin']}", {"card": card_name(cards[data["card"]]), "marbles": paid})
            steps = {"steps": merged_steps_text(data["steps"])}
            return [built, ("converted", steps)] if data["steps"] else [built]
        case "turned_up":
            return [(kind, {"card": str(data["card"])})]
        case "researched":
            return [(kind, {"cards": count(data["count"], "card"), "level": ROMAN[data["level"]]})]
        case "saw":
            return [(kind, {"cards": ", ".join(card_name(cards[card]) for card in data["cards"])})]
        case "turn_ended":
            how = "gave up" if data["chosen"] else "lapsed"
            return [(how, {"effects": count(data["lapsed"], "more effect")})] if data["lapsed"] else []
        case "round":
            return [(kind, data)]
    return [(kind, {})]
