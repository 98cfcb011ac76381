"""The parts of a table that can be looked at, and which of them a user means."""

from rapidfuzz import fuzz

from bot.tables import Refusal
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from engines.core.notation.matching import words_of
from engines.core.notation.text import normalised, with_digits
from engines.core.words.phrases import clip, series
from render import PAINTERS

WHOLE = "Whole board"
OWN = ("me", "my", "mine", "myself", "my board", "my area", "my things")
OPPONENT = ("opponent", "my opponent", "enemy")

Area = str | int | None  # one of the painter's, a seat, or all


def of(seen: Viewpoint) -> dict[str, Area]:
    players = {f"{seat + 1}. {name}": seat for seat, name in enumerate(seat_titles(seen.table))}
    painter = PAINTERS[seen.game.id]
    return {
        WHOLE: None,
        **{painter.area_title(area): area for area in painter.areas_in(seen.view)},
        **players,
    }


def named(seen: Viewpoint, typed: str, user_id: int) -> str:
    """A key of `of`. Raises `Refusal` unless there is just one that it could mean."""
    known, wanted = of(seen), normalised(typed)
    if not wanted or typed in known:
        return typed if wanted else WHOLE
    other_names = PAINTERS[seen.game.id].other_names
    names = {
        name: [name, *(other for other, area in other_names.items() if area == known[name])] for name in known
    }
    for name, seat in known.items():
        if isinstance(seat, int):
            if wanted in _ways_to_say(seen, seat, user_id):
                return name
            names[name].append(seen.table.seats[seat].name)
    if wanted in _own(seen) and wanted not in other_names:
        raise Refusal(f"You have no seat at this table. The areas are: {series(list(known))}.", seen.table)
    words = words_of(with_digits(wanted))
    for fits in _is_same, _is_start, _is_misspelt:
        found = [
            name
            for name in known
            if any(
                normalised(each) == wanted or (words and fits(words, words_of(each))) for each in names[name]
            )
        ]
        if len(found) == 1:
            return found[0]
        if found:
            raise Refusal(f"“{clip(typed, 60)}” could mean {series(found, 'or')}.", seen.table)
    raise Refusal(f"There is no area “{clip(typed, 60)}”. The areas are: {series(list(known))}.", seen.table)


def _own(seen: Viewpoint) -> set[str]:
    things = PAINTERS[seen.game.id].own_names
    return {*OWN, *things, *(f"my {each}" for each in things)}


def _ways_to_say(seen: Viewpoint, seat: int, user_id: int) -> set[str]:
    """Other than by its player's name, which need not be whole."""
    table, holder, number = seen.table, seen.table.seats[seat], seat + 1
    ways = {str(number), f"seat {number}", f"<@{holder.user_id}>"}
    ways |= {f"player {number}"} - set(map(normalised, seat_titles(table)))
    ways |= {normalised(f"{holder.name}'s {each}") for each in ("board", *PAINTERS[seen.game.id].own_names)}
    if holder.user_id == user_id:
        ways |= _own(seen)
    elif len(table.seats) == 2 and table.owned_by(user_id) is not None:
        ways.update(OPPONENT)
    return ways


def _is_same(typed: list[str], name: list[str]) -> bool:
    return typed == name


def _is_start(typed: list[str], name: list[str]) -> bool:
    return all(any(word.startswith(each) for word in name) for each in typed)


def _is_misspelt(typed: list[str], name: list[str]) -> bool:
    """Word by word, so that "Player C" is not taken for "Player A"."""
    return all(any(fuzz.ratio(word, each) >= 80 for word in name) for each in typed)
