"""The functions of migration 8, which reads the facts out of the English that earlier formats stored.

The sentences here are those that the earlier releases wrote. They must not follow later rewordings.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

POLLS = ("end", "rewind", "export", "late")
NAME = "(?P<name>.*)"

WARNINGS = {
    "not_played": "Your plan was not played",
    "rest_not_played": "The rest of your plan was not played",
    "unconfirmed": "You did not confirm the plan",
    "unchanged": "You did not confirm the changes",
    "rewound": "The rewind has dropped",
}
NEWS = {
    "paused": f"{NAME} has paused the clocks",
    "resumed": f"{NAME} has started the clocks again",
    "away": f"{NAME} is (away, with their clock stopped, until|back.)$",
    "choose_again": f"{NAME} must choose again, because",
    "moved": f"{NAME} has moved this game of",
    "restored": "The bot was restored from a backup",
    "computer_failed": "The computer could not make its move",
}
ENDINGS = {
    "last_resigned": f"{NAME} has resigned, and no other player is left",
    "claimed": f"{NAME} is the last player left, and has ended the game",
    "scored": f"{NAME} has ended the (deserted )?game, which is scored as it stands",
    "stopped": f"{NAME} has ended the game, with no winner",
    "agreed": "The players have ended the game",
    "voted": "The players have voted to end the game",
    "all_left": "Everyone has left the game",
    "all_erased": "No player is left",
}
OUTCOMES = {
    "declined": f"{NAME} (would rather not|wants to keep playing)",
    "played_on": f"{NAME} has played on",
    "agreed": "Everyone agreed",
    "replaced": "Another point has been proposed",
    "seat_changed": "A seat has changed hands",
    "player_left": "A player has left",
    "game_over": "The game is over",
    "no_answer": "Nobody answered",
    "no_majority": "There was no majority",
    "wait": "The others will wait",
    "computer": "A computer plays this turn",
    "open": "The seat is open",
    "end": "The game ends",
    "not_needed": ".",
}
RANK_NOTES = {
    "last_player": "The last player left wins",
    "resigned": "Whoever resigned",
    "voted_out": "Whoever was voted out",
    "more_gizmos": r"A tie on (-?\d+) points goes",
    "more_marbles": r"A tie on (-?\d+) points and on gizmos",
    "later_seat": r"A tie on (-?\d+) points, gizmos and marbles",
    "dice_and_credits": r"A tie on (-?\d+) goes by dice",
    "rival": "A tie goes to the Rival",
    "active_dice": "Ties go to the most active dice",
    "charted_hexes": "Ties go to the most charted hexes",
}


def _recognise(text: str, patterns: Mapping[str, str]) -> tuple[str | None, str]:
    """The key of the first pattern that the text begins with, and the person whom it names."""
    for key, pattern in patterns.items():
        if found := re.match(pattern, text):
            name = found.groupdict().get("name", "")
            return key, "" if name == "Former player" else name
    return None, ""


def _key(words: str) -> str:
    """The key for some words, such as "end_bonus" for "End bonus"."""
    return "_".join(re.findall("[a-z]+", words.lower()))


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?<![a-z])-?\d+", text)]


def warning(text: str) -> str:
    kind, _name = _recognise(text, WARNINGS)
    return json.dumps({"kind": kind or "not_played"})


def _rewind_point(label: str) -> list[Any]:
    """Read a rewind point from a label such as "Round 2/5, income, {0} and {2} to play"."""
    stage, brace, awaited = label.partition("{")
    return [[_key(stage), _numbers(stage)], _numbers(brace + awaited)]


def rewind(events: str) -> str:
    found = json.loads(events)
    for kind, _seat, data, *_rest in found:
        if kind == "rewind":
            data["to"] = _rewind_point(data["to"])
    return json.dumps(found)


def polls(stored: str) -> str:
    found = json.loads(stored)
    for poll in found.values():
        if label := poll.pop("label", ""):
            poll["subject"] = {"to": _rewind_point(label)}
    return json.dumps(found)


def result(stored: str) -> str:
    def by_key(parts: dict[str, int]) -> dict[str, int]:
        return {_key(part): points for part, points in parts.items()}

    found = json.loads(stored)
    found["breakdown"] = list(map(by_key, found["breakdown"]))
    found["automata"] = [
        [_key(name), score, rank, by_key(parts)] for name, score, rank, parts in found.get("automata", ())
    ]
    found["notes"] = []
    for sentence in found.pop("note", "").split(". "):
        if kind := _recognise(sentence, RANK_NOTES)[0]:
            points, *figures = _numbers(sentence) or [0]
            found["notes"].append([kind, points, figures])
    return json.dumps(found)


def kind(old: str, stored_details: str) -> str | None:
    """A stored message's new kind, or None for news that is not recognised."""
    if old == "news":
        return _recognise(json.loads(stored_details)["text"], NEWS)[0]
    return f"poll {old}" if old in POLLS else old


def details(old_kind: str, slot: str, stored: str) -> str:
    old = json.loads(stored)
    if old_kind == "news":
        _kind, name = _recognise(old["text"], NEWS)
        return json.dumps({"name": name, "until": old.get("until")})
    if old_kind in POLLS:
        outcome, name = _recognise(old.get("outcome", ""), OUTCOMES)
        return json.dumps({"poll": old_kind, "number": _numbers(slot)[0], "outcome": outcome, "name": name})
    if old_kind in ("final", "dm_final", "final_sheets"):
        why, name = _recognise(old["why"], ENDINGS)
        return json.dumps(old | {"why": why or "played_out", "name": name})
    return stored


def receipt(stored: str) -> str:
    """Convert the receipt of a message that may have arrived.

    A receipt for news holds no details, so any kind of news will do.
    """
    fields = json.loads(stored)
    old_kind, slot = fields[3:5]
    fields[3] = "resumed" if old_kind == "news" else kind(old_kind, "")
    if fields[8:] and fields[8]:
        fields[8] = json.loads(details(old_kind, slot, json.dumps(fields[8])))
    return json.dumps(fields)


FUNCTIONS: dict[str, Callable[..., str | None]] = {
    "format_8_warning": warning,
    "format_8_rewind": rewind,
    "format_8_polls": polls,
    "format_8_result": result,
    "format_8_kind": kind,
    "format_8_details": details,
    "format_8_receipt": receipt,
}
