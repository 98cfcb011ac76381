"""Reading the terms of queued moves that were stored as English sentences.

The patterns are frozen: they match what was stored, whatever the game's words say.
"""

import re
from collections.abc import Iterable

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.planning.terms import (
    Deal,
    FarmDeal,
    GarageDeal,
    HexDeal,
    IncidentDeal,
    LaunchDeal,
    PrintedDeal,
    VisitReward,
)
from engines.core import Move
from engines.core.counts import Counts

NOUNS = ("water", "algae", "energy", "gems?", "(?:die|dice)", "cards?")  # in the order of a bundle
AMOUNT = rf"\d+ (?:{'|'.join(NOUNS)})\b"
GOODS = rf"(?:nothing|{AMOUNT}(?:(?: \+ |, | and ){AMOUNT})*)"
LAUNCH = re.compile(
    rf"(?P<what>.+?)(?: for (?P<price>{GOODS}))?(?:, as a \d)? "
    r"\(your (?P<die>\d)(?:; fee (?P<fee>\d+) algae)?(?P<hints>.*?)(?P<rewards>; also .*)?\)"
)
REWARD = re.compile(rf"; also ({GOODS}) from (.+?)(?=; also \d|$)")
SHORTFALL = re.compile(
    rf"\((?:you would (?:gain|lose) only ({GOODS})|this would (?:give|cost) you nothing)\)$"
)


def deal_from_english(parts: CircadiansParts, move: Move, sentence: str) -> Deal:
    """The facts that a stored sentence told of this move. Raises `ValueError` if it is unreadable."""
    match move.verb:
        case "send":
            return _launch(parts, move.subject, sentence)
        case "garage":
            return GarageDeal(garage=int(_whole(r"\d in garage (\d)", sentence)[1]))
        case "farm":
            if parts.plot_at.get(move.args[-1]) not in parts.tile_slots:
                return FarmDeal()
            return FarmDeal(tile=_card(parts, parts.farms, _whole(r"\d on (.+)", sentence)[1]))
        case "step":
            return _hex(_whole(r"[A-Za-z-]+ \((.+)\)", sentence)[1])
        case "advance" | "suffer":
            if short := SHORTFALL.search(sentence):
                return IncidentDeal(possible=False, goods=_bundle(short[1] or ""))
            return IncidentDeal(goods=_goods_in("^Gain {}$", sentence))
    if not sentence:
        raise ValueError(sentence)
    return PrintedDeal()


def _launch(parts: CircadiansParts, place: str, sentence: str) -> LaunchDeal:
    found = _whole(LAUNCH, sentence)
    hints = found["hints"]
    gain = _goods_in("^; gain {}$", hints) if place == "depository" else _goods_in(": {}$", found["what"])
    steers = place in parts.sites and re.search(r": (North|South)(-east|-west)?$", found["what"])
    over = re.search(r"that is (\d+) over the", hints)
    return LaunchDeal(
        die=int(found["die"]),
        fee=int(found["fee"] or 0),
        price=_bundle(found["price"] or "")[:4],
        gain=gain,
        last_round="this is the last round" in hints,
        dice_over_limit=int(over[1]) if over else 0,
        hex=_hex(hints) if steers else None,
        advancement="earns an advancement" in hints,
        setbacks=tuple(re.findall(r"brings a (pair|sum) setback", hints)),
        rewards=tuple(
            VisitReward(card=_card(parts, parts.cards, name), goods=_bundle(goods))
            for goods, name in REWARD.findall(found["rewards"] or "")
        ),
    )


def _hex(text: str) -> HexDeal:
    cache = re.search(r"a cache of (.+?) points, for good", text)
    return HexDeal(
        cache_points=tuple(map(int, re.findall(r"\d+", cache[1]))) if cache else (),
        bonus=_goods_in("{} now", text),
        crop=_goods_in("{} each harvest", text),
    )


def _goods_in(pattern: str, text: str) -> Counts:
    """The goods that stand where the pattern has {}; nothing if it is not found."""
    found = re.search(pattern.format(f"({GOODS})"), text)
    return _bundle(found[1] if found else "")


def _bundle(goods: str) -> Counts:
    return tuple(sum(map(int, re.findall(rf"(\d+) {noun}\b", goods))) for noun in NOUNS)


def _card(parts: CircadiansParts, among: Iterable[str], name: str) -> str:
    for card in among:
        if parts.cards[card].name == name:
            return parts.first_copy[card]
    raise ValueError(name)


def _whole(pattern: str | re.Pattern[str], sentence: str) -> re.Match[str]:
    if not (found := re.fullmatch(pattern, sentence)):
        raise ValueError(sentence)
    return found
