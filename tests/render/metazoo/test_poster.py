"""The poster."""

import re

import pytest

from engines import GAMES
from engines.core.i18n import LANGUAGES, speaking
from engines.metazoo.rules import missions
from engines.metazoo.state import Terra
from engines.metazoo.words.names import card_name
from render import PAINTERS, Scene
from render.common import Canvas
from render.metazoo.poster import units
from tests.bench.pictures import crowded
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.metazoo.positions import position
from tests.engines.metazoo.records import creature, on, op

GAME, PAINTER = GAMES["metazoo"], PAINTERS["metazoo"]
PARTS, SCENE = GAME.parts(), Scene.of(LONGEST_NAMES[:2], (0,))


def words(canvas):
    check_lettering(canvas)
    assert not cut_short(canvas, SCENE.names)
    return [label.text for label in canvas.labels]


@pytest.mark.parametrize("count", [6, 8, 14, 22])
def test_a_crowded_side_shrinks_its_units_and_hides_none(count):
    state = crowded(count, lanes=1)
    shown = words(PAINTER.board(GAME.view(state, None), SCENE))
    for unit in state.table.units.values():
        assert any(text.startswith(PARTS.cards[unit.card].name[:4]) for text in shown)


@pytest.mark.parametrize("aura", [(2, 0), (0, 2), (1, 1), (2, 2), (1, 4), (9, 0), (4, 5), (6, 6)])
def test_a_winning_side_shows_its_destruction_beside_any_aura(aura):
    state = crowded(7, lanes=1)
    table, seat = state.table, missions.forecast(state.table, 0, 0).winner
    table.sides[seat].lanes = (aura, *table.sides[seat].lanes[1:])
    mission = missions.forecast(table, 0, 0)
    assert mission.totals[seat] >= 20
    board = PAINTER.board(GAME.view(state, None), SCENE)
    words(board)
    (total,) = (
        label.ink for label in board.labels if (label.text, label.size) == (str(mission.totals[seat]), 52)
    )
    beside = total._replace(x=total.right, width=200)
    *counts, destruction, score = (
        label.text
        for label in sorted(board.labels, key=lambda label: label.ink.x)
        if beside.overlaps(label.ink)
    )
    assert (destruction, score) == (str(mission.destruction), f"+{mission.mp}?")
    assert counts == [str(sum(aura))] or (not counts and sum(aura) == 2)


@pytest.fixture(params=LANGUAGES)
def each_language(request):
    with speaking(LANGUAGES[request.param]):
        yield request.param


def test_every_unit_is_named_in_full_as_a_card_and_as_a_chip(each_language):
    breaks = "[ -]" if each_language == "de" else " "  # long German words are hyphenated
    for card in (card for card in PARTS.cards.values() if card.is_unit):
        unit = units.Chip(card, 12, (("flare", "2", "#ffffff"),), True, ring="#ffffff")
        shapes = [units.small_card(unit, 1, 135, units.CARD), units.chip(unit, 1, 274, units.TALL)]
        shown, name = "".join(words(Canvas.stack(shapes))), card_name(card)
        assert re.sub(breaks, "", shown).count(re.sub(breaks, "", name)) == 2


def test_every_terra_is_worded_in_full_in_its_lane(each_language):
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.type == "terra"):
        state.table.terras = (Terra(999, card.id, 0), None, None, None)
        assert card_name(card) in words(PAINTER.board(GAME.view(state, None), SCENE))


def test_a_lanes_star_includes_the_abilities():
    state = position("giant 1", cards=[creature("giant", 8, on("overwhelm", op("mp", n=1), by=5))])
    assert "+3" in words(PAINTER.board(GAME.view(state, None), SCENE))


def test_the_printed_influence_is_by_the_present_one_and_follows_no_icon():
    unit = units.Chip(PARTS.cards["ifrit-raider"], 17, (("bomb", "2", "#ffffff"),), True)
    card, *chips = (
        {label.text: label.ink for label in piece.labels}
        for piece in (
            units.small_card(unit, 1, 135, units.CARD),
            units.chip(unit, 1, 274, units.TALL),
            units.chip(unit, 1, 274, units.SHORT),
        )
    )
    assert card["17"].right < card["(6)"].x
    assert card["(6)"].y < card["17"].bottom < card["2"].y
    assert all(chip["(6)"].right < chip["2"].x for chip in chips)
