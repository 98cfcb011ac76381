"""Circadians' sheets."""

import json
from itertools import product

import pytest
from PIL import ImageColor
from pydantic import TypeAdapter

from engines.circadians.components.effects import Instant
from engines.circadians.components.parts import PLACES
from engines.circadians.state import NegotiationOutcome, OwnedDie, Task
from engines.circadians.words.focus import CircadiansFocus
from engines.circadians.words.names import place_name
from engines.core import Box
from engines.core.words.symbols import seat_key
from render import PAINTERS, Scene
from render.circadians import symbols
from render.circadians.poster import places
from render.circadians.sheets import cards, planet, steps, town
from render.circadians.sheets.bands import packed
from render.common import theme
from tests.conformance.limits import LONGEST_NAMES, check_sheets, cut_short
from tests.conformance.playouts import menus, positions
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    assigning,
    finish_round,
    give,
    negotiated,
    occupy,
    offering,
    play,
    prompt,
)

PAINTER = PAINTERS["circadians"]
RICH = {"water": 30, "algae": 30, "energy": 30, "gem": 30}
CARDS = [*PARTS.items, *PARTS.leaders, *PARTS.tiles]
BEARINGS = {"N", "NE", "SE", "S", "SW", "NW"}


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.screens)], GAME.waiting(state))


def public(state):
    return GAME.view(state, None)


def labels(sheets):
    return [label for sheet in sheets for label in sheet.labels]


def words(sheets):
    check_sheets(sheets)
    assert not [text for sheet in sheets for text in cut_short(sheet, LONGEST_NAMES)]
    return [label.text for label in labels(sheets)]


def panel(state, menu="", seat=0):
    return PAINTER.panel(GAME.view(state, seat), scene(state), prompt(state, menu, seat).focus)


def with_task(state, **effect):
    state.board.tasks = (Task(0, TypeAdapter(Instant | NegotiationOutcome).validate_python(effect)),)
    return state


def fresh(sheet, box=None):
    """How many pixels mark a change."""
    image = sheet.image.crop(box) if box else sheet.image
    return {colour: count for count, colour in image.getcolors(2**20)}.get(ImageColor.getrgb(theme.FRESH), 0)


def post_after(state, text):
    before = public(state)
    play(state, text)
    return PAINTER.post(public(state), scene(state), before, 0)


def marked_figures(sheet):
    """Those written on the colour of a change."""
    return [
        label.text
        for label in sheet.labels
        if sheet.image.getpixel((label.ink.x - 2, label.ink.centre[1])) == ImageColor.getrgb(theme.FRESH)
    ]


def test_nothing_is_marked_without_a_change():
    state = negotiated(occupy(acting(1, items="i01"), "market", (0, 3)), ng1=(0, 2))
    for before in None, public(state):
        sheets = PAINTER.post(public(state), scene(state), before, 0)
        assert [fresh(sheet) for sheet in sheets] == [0, 0]


def test_a_visit_marks_its_die_and_the_figures_that_it_changed():
    table, boards = post_after(acting(3), "send mining")
    assert marked_figures(table) == ["8", "3", "+3"]
    name = next(label.ink for label in table.labels if label.text == "Mining Camp")
    assert fresh(table, (name.x - 50, name.bottom, name.x + 60, name.bottom + 100))
    assert not fresh(boards)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("send negotiation ng1", "clans"),
        ("send control", "planet"),
        ("send depository i01 a", "right"),
        ("send foundry water; take u01 1", "right"),
    ],
)
def test_the_second_sheet_is_marked_only_where_it_changed(text, marked):
    boards = post_after(offering(acting(3, hand="i01"), "upgrade", "u01", "u09", "u14"), text)[1]
    regions = {"clans": (0, 0, 1200, 286), "planet": (0, 290, 466, 790), "right": (470, 290, 1200, 790)}
    assert [name for name, box in regions.items() if fresh(boards, box)] == [marked]


def test_the_movers_base_is_added_when_it_has_something_new():
    *_, base = sheets = post_after(acting(3, hand="i01"), "send depository i01 a")
    assert len(sheets) == 3
    assert "Ice Core" in words([base])
    assert fresh(base)


def test_a_rewind_marks_what_has_gone():
    state = acting(3, hand="i01")
    earlier = public(state)
    play(state, "send depository i01 a")
    table, boards, _ = sheets = PAINTER.post(earlier, scene(state), public(state), 0)
    check_sheets(sheets)
    assert "−4" in marked_figures(table)
    assert fresh(boards)


def test_a_queue_that_moves_up_at_headquarters_is_no_news():
    state = acting(1)
    state.board.early = (OwnedDie(0, 2), OwnedDie(1, 5))
    table, _ = post_after(state, "skip")
    name = next(label.ink for label in table.labels if label.text == "Headquarters")
    assert not fresh(table, (name.x - 60, name.bottom, 1200, table.bounds.height))


@pytest.mark.parametrize(
    ("menu", "subject", "named"),
    [
        ("", "places that your die", {place_name(PARTS, place) for place in PLACES}),
        ("foundry", "upgrade tiles", {"Foundry", "Tanker", "Stack 2", "Garage 5"}),
        ("foundry 3 0 u09", "garages", {"Tanker", "Garage 5"}),
        ("laboratory", "farm tiles", {"Laboratory", "Stack 3"}),
        ("academy", "Academy", {"Academy"}),
        ("control", "planet", {"Control Room", "SE"}),
        ("depository", "Depository", {"Ice Core", "Moontide Cargo", "A", "B"}),
        ("negotiation", "Negotiation board", {"Leyrien (green)", "Advancements", "17"}),
    ],
)
def test_each_place_asked_about_has_its_sheet(menu, subject, named):
    sheets = panel(offering(acting(3, 3, hand="i01 i12", **RICH), "upgrade", "u01", "u09", "u14"), menu)
    assert subject in sheets[0].subject
    assert named <= set(words(sheets))


@pytest.mark.parametrize(
    ("effect", "named"),
    [
        ({"op": "play_item"}, "Moontide Cargo"),
        ({"op": "lose", "what": {"card": 1}}, "Moontide Cargo"),
        ({"op": "lose_farm"}, "Rain Trap"),
        ({"op": "lose_upgrade"}, "Glider"),
        ({"op": "take_farm"}, "Stack 1"),
        ({"op": "take_upgrade"}, "Garage 2"),
        ({"op": "clan", "about": "yellow-a"}, "Zcharo (yellow)"),
        ({"op": "setback", "about": "red pair"}, "−5"),
        ({"op": "advancement", "about": "1"}, "step"),
    ],
)
def test_what_a_task_asks_about_is_on_the_first_sheet(effect, named):
    state = with_task(acting(1, hand="i12 i01", farms="f01", upgrades={1: "u14"}), **effect)
    assert named in words(panel(state)[:1])


@pytest.mark.parametrize(
    ("make", "menu", "bearings"),
    [
        (lambda: acting(2), "control", {"NE"}),
        (lambda: acting(2, leader="l5"), "control", BEARINGS),
        (lambda: with_task(acting(1), op="move", dir="any"), "", BEARINGS),
        (lambda: with_task(acting(1, hex="h20"), op="move", dir="any"), "", BEARINGS - {"N", "NE"}),
        (lambda: with_task(acting(1), op="clan", about="green-b"), "", BEARINGS),
    ],
)
def test_a_question_that_moves_the_harvester_names_each_step_on_the_planet(make, menu, bearings):
    sheet = panel(make(), menu)[0]
    assert "planet" in sheet.subject
    assert BEARINGS.intersection(words([sheet])) == bearings


def test_a_step_is_named_on_the_hex_that_it_leads_to():
    at = {
        label.text: label.ink.centre for label in panel(with_task(acting(1), op="move", dir="any"))[0].labels
    }
    assert at["N"][1] < at["NE"][1] < at["SE"][1] < at["S"][1]
    assert max(at["NW"][0], at["SW"][0]) < at["N"][0] < min(at["NE"][0], at["SE"][0])


@pytest.mark.parametrize("others", [1, 2, 3])
def test_a_step_is_legible_on_a_hex_with_other_harvesters(others):
    board = acting(1, players=4).board
    for target in "h01", "h06":
        for base in board.bases[1 : 1 + others]:
            base.hex = target
        assert set(words(packed([steps.around(board, 0, range(1, 7))]))) >= BEARINGS


@pytest.mark.parametrize("together", [1, 4])
def test_harvesters_hide_no_yield_wherever_they_are(together):
    board = acting(1, players=4).board
    names = [name for name in PARTS.hexes if together == 1 or name not in board.caches]
    for at in range(len(names)):
        for seat, base in enumerate(board.bases):
            base.hex = names[(at + 9 * (seat // together)) % len(names)]
        untouched = (name for name in PARTS.hexes if name not in board.harvesters)
        board.bonuses = tuple(name for name in untouched if any(PARTS.hexes[name].bonus))
        words(packed([planet.whole(board)]))


@pytest.mark.parametrize(
    ("mine", "menu", "printed", "own"),
    [
        ({"upgrades": {1: "u16"}, "hand": "i06"}, "depository", "14", "11"),
        ({"items": "i30", "hand": "i06"}, "academy", "14", "12"),
        ({"leader": "l7"}, "", "1/3/5", "0/2/4"),
        ({"leader": "l6"}, "", "7", "6"),
    ],
)
def test_a_panel_has_the_players_own_prices(mine, menu, printed, own):
    plain = {key: value for key, value in mine.items() if key == "hand"}
    usual, cheaper = (words(panel(acting(3, **each, **RICH), menu)) for each in (plain, mine))
    assert cheaper.count(printed) == usual.count(printed) - 1
    assert cheaper.count(own) == usual.count(own) + 1


def test_the_clans_prices_are_the_players_own_on_a_panel_and_everyones_on_a_post():
    state = acting(3, upgrades={1: "u15"}, **RICH)

    def dearest_green(sheets):
        found = [
            label for label in sheets.labels if label.colour == theme.TEXT and label.text in ("14", "15")
        ]
        return min(found, key=lambda label: label.ink.y).text

    assert dearest_green(panel(state, "negotiation")[0]) == "14"
    assert dearest_green(PAINTER.post(public(state), scene(state))[1]) == "15"


def test_the_market_shows_the_stock_after_the_trades_so_far():
    state = acting(3, water=27)
    play(state, "send market; trade water algae")
    shown = words(panel(state))
    assert ("You would hold" in shown, "24" in shown, "27" in shown) == (True, True, False)


def unlit(sheet):
    """The places whose names are dim, or stand on the red of a closed one."""
    red = ImageColor.getrgb(places.heading(theme.ALERT))
    names = {label.text: label for label in sheet.labels}
    return {
        place
        for place, label in ((place, names[place_name(PARTS, place)]) for place in PLACES)
        if label.colour == town.UNLIT or sheet.image.getpixel((label.ink.x - 3, label.ink.y)) == red
    }


def test_in_computer_games_the_unlit_places_are_those_without_a_move():
    seen = set()
    for players, seed in product(GAME.players, (0, 1)):
        for state, seat, move in positions(GAME, players, seed):
            moves = GAME.moves(state, seat) if move else []
            barred = set(PLACES) - {each.subject for each in moves if each.verb == "send"}
            cases = {(players, place, place in barred) for place in PLACES}
            if any(each.verb in ("skip", "stop") for each in moves) and not cases <= seen:
                seen |= cases
                assert unlit(panel(state, seat=seat)[0]) == barred
    assert {case[1:] for case in seen} == set(product(PLACES, (True, False)))


def test_a_plan_and_a_hand_show_only_behind_their_own_screen():
    def seen_by_others():
        looks = [*PAINTER.post(public(state), scene(state)), *PAINTER.players(public(state), scene(state))]
        return [*looks, *panel(state, seat=1)]

    state = assigning(1, 2, 3, hand="i12")
    others, mine = seen_by_others(), panel(state)
    GAME.apply(state, 0, GAME.moves(state, 0)[0])
    assert [sheet.image for sheet in seen_by_others()] == [sheet.image for sheet in others]
    assert panel(state)[0].image != mine[0].image
    assert "Moontide Cargo" in words(mine)
    assert "Moontide Cargo" not in [label.text for label in labels(others)]


def test_cache_points_show_only_in_the_last_round():
    def hidden():
        view = public(state)
        both = PAINTER.zoom(view, scene(state), "planet"), PAINTER.post(view, scene(state))
        return [words(sheets).count("?") for sheets in both]

    state = acting(1, round=7)
    assert hidden() == [6, 6]
    finish_round(state)
    assert hidden() == [0, 0]


@pytest.mark.parametrize("names", [CARDS[first : first + 12] for first in range(0, len(CARDS), 12)])
def test_every_card_has_its_name_and_all_its_symbols(names):
    shown = words(packed(cards.spread(PARTS, "cards", names)))
    assert {PARTS.cards[name].name for name in names} <= set(shown)


def fullest(event, players=4, box=None):
    state, items = acting(6, 6, 3, 4, 5, players=players, event=event, box=box), list(PARTS.items)
    for seat in range(players):
        base = state.board.bases[seat]
        base.farms = ("", "", "", "", *[*PARTS.farms][::-1][3 * seat : 3 * seat + 4])
        base.upgrades = (*[*PARTS.upgrades][::-1][3 * seat : 3 * seat + 5], *base.upgrades[5:])
        give(state, seat, items=" ".join(items[seat:24:4]))
        give(state, seat, leader=f"l{seat + 3}", water=199, algae=99, energy=99, gem=99, owed=1)
    return negotiated(give(state, 0, hand=" ".join(items[24:]), cantina=(1, 2, 3, 4, 5)), ng6=(0, 6))


def every_message(state, before=None):
    view, mine = public(state), GAME.view(state, 0)
    yield PAINTER.post(view, scene(state), before, 0)
    yield PAINTER.players(view, scene(state))
    yield PAINTER.panel(GAME.view(state, len(state.screens) - 1), scene(state))
    for area in [*PAINTER.areas_in(view), 0]:
        yield PAINTER.zoom(view, scene(state), area)
    foci = {asked.focus for _, asked in menus(GAME, mine, GAME.moves(state, 0), 10)}
    for focus in foci | {
        CircadiansFocus("market"),
        CircadiansFocus("depository", 6, state.screens[0].hand[-1]),
    }:
        yield PAINTER.panel(mine, scene(state), focus)


@pytest.mark.parametrize("event", ["e06", "e07", "e13", "e14"])
def test_the_fullest_table_is_whole_on_every_sheet(event):
    state = fullest(event)
    for sheets in every_message(state, public(GAME.setup(4, 1))):
        words(sheets)
    state.board.phase, state.screens[0].roll = "plan", (1, 1, 3, 5, 6)
    state.screens[0].farm_dice = (0,) * len(PARTS.plots)
    words(panel(state))


@pytest.mark.parametrize("event", PARTS.events)
def test_every_event_fits_the_post_the_plan_and_the_places(event):
    state = acting(1, players=4, event=event, **RICH)
    assert PARTS.events[event].name in words(PAINTER.post(public(state), scene(state)))
    words(panel(state))
    state = assigning(1, 2, 3, 4, 6)
    state.board.events += (event,)
    assert PARTS.events[event].name in words(panel(state))


def test_the_players_sheet_shows_dice_on_printed_farms_and_on_tiles():
    state = acting(farms="f10", farm_dice=(0, 6, 0, 0, 2))
    (sheet,) = PAINTER.players(public(state), scene(state))
    assert {"die 6", "die 2"} <= {icon.name for icon in sheet.icons}


def test_items_that_have_no_room_are_counted():
    state = acting(1, players=4, items=" ".join(list(PARTS.items)[:20]))
    shown = words(PAINTER.players(public(state), scene(state)))
    named = sum(item.name in shown for item in PARTS.items.values())
    assert f"+{20 - named}" in shown


def swollen():
    """Data with more, longer and dearer things than the shipped data has."""
    files, much = json.loads(GAME.box.text), {"water": 12, "algae": 12, "energy": 12, "gem": 12}
    effects = [{"op": "income", "get": much}] * 3
    for name in "items", "farms", "upgrades", "leaders", "events", "locations", "clans", "solo_boards":
        for at, record in enumerate(files[f"{name}.json"]):
            record["name"] = f"{at} {'W' * 20}"
            if name in ("items", "farms", "upgrades", "leaders"):
                record["effects"] = effects
    for record in *files["items.json"], *files["negotiation.json"]:
        record |= {"pay": much, "vp": 99}
    for record in *files["planet.json"], *files["caches.json"]:
        record["get"] = much
    for site in files["locations.json"]:
        site["spaces"] = {size: [[1, 2, 3, 4, 5, 6], [1, 3, 5], [2, 4], [6]] for size in "234"}
        site["options"] = [option | {"pay": much} for option in site.get("options", [])] * 2
    files["negotiation.json"].append(files["negotiation.json"][0] | {"id": "NG7"})
    files["base.json"].append({"id": "G6", "kind": "garage", "pos": 6, "fee": 12})
    return Box.of(files)


@pytest.mark.parametrize("players", [1, 4])
def test_a_hosts_larger_data_is_cut_short_and_still_readable(players):
    state = fullest("e13", players, swollen())
    for sheets in every_message(state):
        check_sheets(sheets)
    state.board.phase, state.screens[0].roll = "plan", (1, 1, 3, 5, 6)
    state.screens[0].farm_dice = (0,) * len(PARTS.plots)
    check_sheets(PAINTER.panel(GAME.view(state, 0), scene(state)))


def test_the_rival_has_its_place_on_posts_and_panels():
    state = negotiated(acting(1, players=1), nr6=(1, 4))
    view = public(state)
    for sheets in panel(state), PAINTER.post(view, scene(state))[:1], PAINTER.players(view, scene(state)):
        assert {"Rival: Normal", "18"} <= set(words(sheets))


def test_the_rivals_fullest_board_is_whole():
    state = acting(1, players=1)
    it = state.board.rival
    it.items, it.upgrades = tuple(PARTS.items)[:10], tuple(PARTS.upgrades)[:8]
    it.schemes, it.progress = tuple(PARTS.schemes)[:4], 3
    shown = words(PAINTER.zoom(public(state), scene(state), "rival"))
    assert {PARTS.items[item].name for item in it.items} <= set(shown)


def test_a_seats_emoji_has_its_emblem_and_no_number():
    drawn = PAINTER.symbols()
    assert not [label for seat in range(len(symbols.EMBLEMS)) for label in drawn[seat_key(seat)].labels]


def test_a_harvesters_step_marks_only_its_price_and_not_the_event():
    table, _ = post_after(acting(1, 2, hand="i01"), "send control")
    assert marked_figures(table) == ["13"]
    name = next(label.ink for label in table.labels if label.text == "Spring Rains")
    assert not fresh(table, (0, name.y - 30, name.right, name.bottom + 60))


def test_every_hex_shows_its_whole_yield_beside_a_harvester():
    board = acting(1).board
    for spot in PARTS.hexes:
        board.bases[0].hex = spot
        assert "…" not in words(packed([steps.around(board, 0, range(1, 7))]))


@pytest.mark.parametrize("menu", ["depository", "academy"])
def test_only_a_raised_price_stands_on_red(menu):
    def is_red(**mine):
        sheet = panel(acting(3, hand="i25", **mine, **RICH), menu)[0]
        return ImageColor.getrgb(cards.RAISED) in {colour for _, colour in sheet.image.getcolors(2**20)}

    event = next(each.id for each in PARTS.events.values() if each.name == "Quarantine")
    assert (is_red(event=event), is_red(), is_red(items="i30")) == (True, False, False)
