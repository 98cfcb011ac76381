"""All that the pictures show, in words."""

from collections.abc import Iterator, Sequence

from engines.core import Passage
from engines.core.i18n import _, aloud
from engines.core.words.phrases import all_of, full_stop, semicolons
from engines.core.words.text_board import listing, passage, title
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import NOWHERE, MetaZooTable
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.lanes import worths
from engines.metazoo.words.names import lane_name
from engines.metazoo.words.passages import cards, lanes, players
from engines.metazoo.words.passages.listener import Listener
from engines.metazoo.words.summary import stage

# The keys of the painter's areas.
LANE_AREAS = ("lane_1", "lane_2", "lane_3", "lane_4")
DISCARDS_AREA = "discard_piles"


def passages(view: MetaZooView, names: Sequence[str]) -> list[Passage]:
    with aloud():
        table, facts, listener = view.table, TableFacts(view.table), Listener(view.seat, names)
        worth, found = worths(table), []
        outcomes = [lanes.outcome(table, lane, worth.get(lane), listener) for lane in LANES]
        if view.seat is not None:
            found.append(passage(_("Your things"), players.own_things(view, facts, outcomes), view.seat))
            found.append(passage(_("Your cards in full"), players.own_cards(view, facts), view.seat))
        found.append(passage(_("The table"), _table(view, outcomes, listener)))
        for lane in LANES:
            lines = [outcomes[lane], *lanes.contents(facts, lane, listener)]
            found.append(passage(lane_name(lane), lines, LANE_AREAS[lane]))
        for seat in listener.seats:
            if seat != view.seat:
                found.append(passage(title(names, seat), players.public_things(facts, seat), seat))
        return [*found, passage(_("Discard piles"), _discards(table, listener), DISCARDS_AREA)]


def _table(view: MetaZooView, outcomes: Sequence[str], listener: Listener) -> Iterator[str]:
    table = view.table
    yield full_stop(stage(view))
    if table.over:
        yield _("The game is over.")
    else:
        yield _(
            "In turn: {name}. Priority: {first}.",
            name=listener.name(table.turn),
            first=listener.name(table.priority),
        )
    scores = []
    for seat in listener.seats:
        if seat == listener.seat:
            scores.append(_("{points} for you", points=table.sides[seat].mp))
        else:
            scores.append(_("{points} for {name}", points=table.sides[seat].mp, name=listener.name(seat)))
    yield _(
        "Mission Points: {scores}. It takes {target} to win.",
        scores=all_of(scores),
        target=table.options.target_mp,
    )
    if table.mission:
        yield _("The Mission in lane {lane} is under way.", lane=table.mission.lane + 1)
    yield from outcomes
    if table.fresh_lane != NOWHERE:
        yield _("The last action was in lane {lane}.", lane=table.fresh_lane + 1)


def _discards(table: MetaZooTable, listener: Listener) -> Iterator[str]:
    for seat in listener.seats:
        label = (
            _("Discarded by you")
            if seat == listener.seat
            else _("Discarded by {name}", name=listener.name(seat))
        )
        yield listing(label, cards.with_copies(table, table.sides[seat].discard), _("nothing"), semicolons)
    yield from cards.as_printed(
        table, (card for seat in listener.seats for card in table.sides[seat].discard)
    )
