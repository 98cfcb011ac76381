"""The parts of a table that can be looked at, and which of them a user means."""

from typing import NamedTuple

from rapidfuzz import fuzz

from bot.tables import Refusal
from bot.tables.seats.names import player_name, seat_titles
from bot.tables.viewpoint import Viewpoint
from engines.core.i18n import ENGLISH, N_, _, speaking
from engines.core.notation.matching import words_of
from engines.core.notation.text import normalised, with_digits
from engines.core.words.phrases import all_of, any_of, clip
from render import PAINTERS

WHOLE = N_("Whole board")
# What players type.
OWN = ("me", "my", "mine", "myself", "my board", "my area", "my things")
OPPONENT = ("opponent", "my opponent", "enemy")


class BoardArea(NamedTuple):
    """The whole board, one of the painter's areas, or a seat's things."""

    part: str | int | None  # the painter's key, a seat, or `None` for all
    title: str

    @property
    def key(self) -> str:
        """What a control calls it. Nobody's name is in it, and it is the same in every language."""
        if self.part is None:
            return "whole"
        return f"seat {self.part + 1}" if isinstance(self.part, int) else self.part


def of(viewpoint: Viewpoint) -> list[BoardArea]:
    """All the areas of a table. A Share button carries a place in this list, so its order stays."""
    painter = PAINTERS[viewpoint.game.id]
    return [
        BoardArea(None, WHOLE()),
        *(BoardArea(key, painter.area_title(key)) for key in painter.areas_in(viewpoint.view)),
        *(BoardArea(seat, f"{seat + 1}. {name}") for seat, name in enumerate(seat_titles(viewpoint.table))),
    ]


def named(viewpoint: Viewpoint, typed: str, user_id: int) -> BoardArea:
    """The area that a control's value or a user's words mean, in the reader's language or in English.

    No words mean the whole board. Raises `Refusal` unless there is just one area that they could mean.
    """
    table, known, wanted = viewpoint.table, of(viewpoint), normalised(typed)
    if not wanted:
        return known[0]
    with speaking(ENGLISH):
        english = {area.part: area.title for area in of(viewpoint)}
    for area in known:
        if typed in (area.key, area.title, english[area.part]):
            return area
    for area in known:
        if isinstance(area.part, int) and wanted in _ways_to_say(viewpoint, area.part, user_id):
            return area
    titles = all_of(area.title for area in known)
    if wanted in _words_for_own(viewpoint) and wanted not in PAINTERS[viewpoint.game.id].other_names:
        raise Refusal(_("You have no seat at this table. The areas are: {areas}.", areas=titles), table)
    names = {area: [area.title, english[area.part], *_other_names(viewpoint, area)] for area in known}
    found, shown = _best_matches(wanted, names), clip(typed, 60)
    if not found:
        text = _("There is no area “{typed}”. The areas are: {areas}.", typed=shown, areas=titles)
        raise Refusal(text, table)
    if len(found) > 1:
        meanings = any_of(area.title for area in found)
        raise Refusal(_("“{typed}” could mean {areas}.", typed=shown, areas=meanings), table)
    return found[0]


def _other_names(viewpoint: Viewpoint, area: BoardArea) -> list[str]:
    if isinstance(area.part, int):
        return _player_names(viewpoint, area.part)
    return [name for name, key in PAINTERS[viewpoint.game.id].other_names.items() if key == area.part]


def _player_names(viewpoint: Viewpoint, seat: int) -> list[str]:
    """A player's name for the reader and in English, which differ for a computer."""
    player = viewpoint.table.seats[seat]
    with speaking(ENGLISH):
        english = player_name(player)
    return [player_name(player), english]


def _words_for_own(viewpoint: Viewpoint) -> set[str]:
    things = PAINTERS[viewpoint.game.id].own_names
    return {*OWN, *things, *(f"my {each}" for each in things)}


def _ways_to_say(viewpoint: Viewpoint, seat: int, user_id: int) -> set[str]:
    """The exact ways to name a seat. Its player's bare name is not among them, since a part of it will do."""
    table, player, number = viewpoint.table, viewpoint.table.seats[seat], seat + 1
    things = ("board", *PAINTERS[viewpoint.game.id].own_names)
    ways = {str(number), f"seat {number}", f"<@{player.user_id}>"}
    if f"player {number}" not in map(normalised, seat_titles(table)):
        ways.add(f"player {number}")
    for name in _player_names(viewpoint, seat):
        ways.update(normalised(f"{name}'s {thing}") for thing in things)
    if player.user_id == user_id:
        ways |= _words_for_own(viewpoint)
    elif len(table.seats) == 2 and table.owned_by(user_id) is not None:
        ways.update(OPPONENT)
    return ways


def _best_matches(wanted: str, names: dict[BoardArea, list[str]]) -> list[BoardArea]:
    """The areas with a name that is the same, or else that begins so, or else that is spelt nearly so."""
    words = words_of(with_digits(wanted))
    for fits in _is_same, _is_start, _is_misspelt:
        found = [
            area
            for area, known in names.items()
            if any(normalised(name) == wanted or (words and fits(words, words_of(name))) for name in known)
        ]
        if found:
            return found
    return []


def _is_same(typed: list[str], name: list[str]) -> bool:
    return typed == name


def _is_start(typed: list[str], name: list[str]) -> bool:
    return all(any(word.startswith(each) for word in name) for each in typed)


def _is_misspelt(typed: list[str], name: list[str]) -> bool:
    # Word by word, so that "Player C" is not taken for "Player A".
    return all(any(fuzz.ratio(word, each) >= 80 for word in name) for each in typed)
