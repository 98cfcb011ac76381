import pytest

from engines import GAMES
from engines.metazoo import missions
from engines.metazoo.state import Terra
from engines.metazoo.words.asking import Focus
from render import PAINTERS, Scene
from render.kit import Canvas
from render.metazoo import cards, units
from render.metazoo.decks import card_picture, deck_picture
from tests.bench.pictures import crowded
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.metazoo.positions import B, play, position, prompt, side
from tests.engines.metazoo.records import creature, on, op, static, use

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
    assert (destruction, score) == (str(mission.destruction), f"+{mission.mp}")
    assert counts == [str(sum(aura))] or (not counts and sum(aura) == 2)


def test_every_unit_is_named_in_full_as_a_card_and_as_a_chip():
    for card in (card for card in PARTS.cards.values() if card.is_unit):
        unit = units.Chip(card, 12, (("flare", "2", "#ffffff"),), True, ring="#ffffff")
        shapes = [units.standing(unit, 1, 135, units.CARD), units.chip(unit, 1, 274, units.TALL)]
        assert "".join(words(Canvas.stack(shapes))).replace(" ", "").count(card.name.replace(" ", "")) == 2


def test_every_terra_is_worded_in_full_in_its_lane():
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.type == "terra"):
        state.table.terras = (Terra(999, card.id, 0), None, None, None)
        assert card.name in words(PAINTER.board(GAME.view(state, None), SCENE))


@pytest.mark.parametrize("held", [4, 18, 40])
def test_every_card_is_worded_in_full_in_a_hand_of_any_size(held):
    names = [card.id for card in PARTS.cards.values() if card.type != "aura"]
    for first in range(0, len(names), held):
        hand = [cards.Held(name) for name in names[first : first + held]]
        words(Canvas.stack([cards.spread(PARTS, "Hand", hand, large=True)]))


def test_a_hand_of_thirty_cards_is_drawn_whole():
    state = crowded(2)
    state.secrets[0].hand = tuple(card.id for card in PARTS.cards.values() if card.type == "creature")[:30]
    shown = words(PAINTER.panel(GAME.view(state, 0), SCENE, Focus()))
    assert {PARTS.cards[card].name for card in state.secrets[0].hand} <= set(shown)


def test_no_card_is_playable_once_every_lane_is_closed():
    made = [creature("imp", 1, on("turn_end", op("discard", n=1))), creature("ant", 1)]
    state = position(side(hand="ant f01 f02"), side("imp 1", hand="ant f01 f02 f03"), cards=made)
    assert words(PAINTER.panel(GAME.view(state, B), SCENE)).count("Playable") == 2  # the ant and the Caster
    play(state, "declare 1; declare 2; discard f01; declare 3; declare 4")
    assert (GAME.waiting(state), state.table.open_lanes) == ((B,), [])
    assert "Playable" not in words(PAINTER.panel(GAME.view(state, B), SCENE))


def test_every_card_and_deck_is_worded_in_full():
    pictures = [card_picture(PARTS, card) for card in PARTS.cards.values() if card.type != "aura"]
    for picture in *pictures, *(deck_picture(PARTS, deck) for deck in PARTS.decks.values()):
        assert not [text for text in words(picture) if text.endswith("…")]


MADE = [
    creature("giant", 7, use(op("draw", n=1)), cost=4),
    creature("whale", 9, keywords={"gigantic": 1}),
    creature("broker", 1, static("cost", cards={"type": "creature"}, n=-2)),
]
PAIR = Scene.of(["Ann", "Bob"], (0,))


def figures(canvas):
    """The costs and Influences on large cards."""
    words(canvas)
    return [label.text for label in canvas.labels if label.size == 50]


@pytest.mark.parametrize("area", ["Lane 2", 0])
def test_a_zoom_shows_a_unit_as_it_stands(area):
    zoom = PAINTER.zoom(GAME.view(position("giant 2 hexes=2", cards=MADE), None), PAIR, area)
    assert figures(zoom)[-2:] == ["4", "5"]
    assert "Influence 5, printed 7, 2 Hex counters" in " ".join(words(zoom))


def test_a_lanes_zoom_has_all_that_makes_its_totals():
    aura = ((0, 0), (2, 0), (0, 0), (0, 0))
    state = position(side("giant 2 tapped, whale 1 reach=1", lanes=aura), cards=MADE)
    shown = " ".join(words(PAINTER.zoom(GAME.view(state, None), PAIR, "Lane 2")))
    assert "Ann (seat 1): total 11, 2 aura, Destruction 1" in shown
    assert "Influence 7, tapped, so it does not count" in shown
    assert "Influence 9, reaching in from lane 1" in shown
    assert "Bob (seat 2): total 0, no creature" in shown


def test_the_card_in_question_has_its_real_cost_and_influence():
    state = position(side("broker 1, giant 2 damage=3", hand="giant"), cards=MADE)
    view = GAME.view(state, 0)
    assert figures(PAINTER.panel(view, PAIR, prompt(state, "card giant").focus))[:2] == ["2", "7"]
    assert figures(PAINTER.panel(view, PAIR, prompt(state, "use 6 1").focus))[:2] == ["4", "4"]


@pytest.mark.parametrize("count", [2, 8])
def test_the_zooms_of_a_crowded_table_are_tidy(count):
    view = GAME.view(crowded(count, lanes=1), None)
    for area in "Lane 1", "Discard piles", 0:
        words(PAINTER.zoom(view, SCENE, area))


def test_the_printed_influence_is_by_the_present_one_and_follows_no_icon():
    unit = units.Chip(PARTS.cards["ifrit-raider"], 17, (("bomb", "2", "#ffffff"),), True)
    card, *chips = (
        {label.text: label.ink for label in piece.labels}
        for piece in (
            units.standing(unit, 1, 135, units.CARD),
            units.chip(unit, 1, 274, units.TALL),
            units.chip(unit, 1, 274, units.SHORT),
        )
    )
    assert card["17"].right < card["(6)"].x
    assert card["(6)"].y < card["17"].bottom < card["2"].y
    assert all(chip["(6)"].right < chip["2"].x for chip in chips)
