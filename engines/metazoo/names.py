"""Finding cards by what people call them (MZ-112)."""

from collections.abc import Mapping

from rapidfuzz import fuzz, process

from engines.metazoo.cards import Card, key


class Names:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._whole = {key(card.name): card for card in cards.values()}
        self._short: dict[str, list[Card]] = {}
        for card in cards.values():
            if "," in card.name:
                self._short.setdefault(key(card.name.partition(",")[0]), []).append(card)

    def find(self, name: str) -> Card | None:
        short = self._short.get(key(name), [])
        return self._whole.get(key(name)) or (short[0] if len(short) == 1 else None)

    def near(self, name: str) -> list[str]:
        if short := self._short.get(key(name)):
            return [card.name for card in short[:3]]
        found = process.extract(key(name), self._whole.keys(), scorer=fuzz.WRatio, limit=3, score_cutoff=72)
        return [self._whole[each].name for each, score, _ in found if score > found[0][1] - 10]
