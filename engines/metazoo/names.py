"""Finding cards by what people call them (MZ-112)."""

from collections.abc import Mapping

from rapidfuzz import fuzz, process

from engines.metazoo.cards import Card, key

COMPARED = 60  # letters of a name. Its key can have many more, since a ligature is spelt out


class Names:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._whole = {key(card.name): card for card in cards.values()}
        self._short: dict[str, list[Card]] = {}
        for card in cards.values():
            if "," in card.name:
                self._short.setdefault(key(card.name.partition(",")[0]), []).append(card)
        self._compared = [whole[:COMPARED] for whole in self._whole]
        self.letters = sum(map(len, self._compared))  # what the time of `near` grows with

    def find(self, name: str) -> Card | None:
        wanted = key(name)
        short = self._short.get(wanted, ())
        return self._whole.get(wanted) or (short[0] if len(short) == 1 else None)

    def near(self, name: str) -> list[str]:
        if short := self._short.get(key(name)):
            return [card.name for card in short[:3]]
        found = process.extract(
            key(name)[:COMPARED], self._compared, scorer=fuzz.WRatio, limit=3, score_cutoff=72
        )
        cards = list(self._whole.values())
        return [cards[index].name for _, score, index in found if score > found[0][1] - 10]
