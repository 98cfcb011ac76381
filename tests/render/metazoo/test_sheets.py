"""The pictures for a phone."""

import json

import pytest

from engines import GAMES
from engines.core.i18n import LANGUAGES, speaking
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.state import Terra, Unit
from engines.metazoo.words.card_text.abilities import wording
from engines.metazoo.words.focus import MetaZooFocus
from render import PAINTERS, Scene
from render.common import theme
from render.metazoo.cards import text_of
from render.metazoo.sheets import changes
from render.metazoo.sheets.cards import text_lines
from render.metazoo.sheets.changes import LaneChanges
from render.metazoo.sheets.decks import card_sheet, deck_sheets
from tests.bench.pictures import crowded
from tests.conformance.limits import LONGEST_NAMES, check_sheets, cut_short
from tests.engines.metazoo.positions import ROUND, A, B, play, position, prompt, side
from tests.engines.metazoo.records import creature, on, op, static, strategy, use

GAME, PAINTER = GAMES["metazoo"], PAINTERS["metazoo"]
PARTS = GAME.parts()
PAIR, LONGEST = Scene.of(["Ann", "Bob"], (0,)), Scene.of(LONGEST_NAMES[:2], (0,))
FOE = {"side": "theirs"}
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3, keywords={"soar": 1}),
    creature("imp", 1, token=True),
    creature("giant", 7, use(op("draw", n=1)), cost=4),
    creature("whale", 9, keywords={"gigantic": 1}),
    creature("broker", 1, static("cost", cards={"type": "creature"}, n=-2)),
    creature("ogre", 20, keywords={"destruction": 1}),
    creature("jotunn", 8, on("overwhelm", op("mp", n=1), by=5)),
    creature("gambler", 4, on("win", op("mp", n=1), may=True)),
    creature("sulker", 1, on("lose", op("mp", n=3))),
    creature("archer", 1, on("play", op("damage", FOE, 1))),
    creature("seer", 1, on("play", op("discover", n=2))),
    creature("sniper", 1, on("play", op("damage", FOE | {"lane": "any"}, 1))),
    strategy("rally", op("mp", n=1)),
]


def table(a="", b=""):
    return position(a, b, CARDS)


def public(state):
    return GAME.view(state, None)


def words(sheets):
    check_sheets(sheets)
    assert not [text for sheet in sheets for text in cut_short(sheet, LONGEST.names)]
    return [label.text.strip() for sheet in sheets for label in sheet.labels]


def panel(state, menu="", seat=A):
    return PAINTER.panel(GAME.view(state, seat), PAIR, prompt(state, menu, seat).focus)


def fresh(sheet):
    """How many pixels mark a change."""
    colour = tuple(bytes.fromhex(theme.FRESH[1:]))
    return sum(count for count, each in sheet.image.getcolors(1 << 20) if each == colour)


@pytest.mark.parametrize(
    ("mine", "theirs", "stars"),
    [
        ("bat 1", "ant 1", ["+1"]),
        ("jotunn 1", "ant 1", ["+2"]),
        ("jotunn 1", "", ["+3"]),
        ("bat 1", "sulker 1", ["+1", "+3"]),
        ("gambler 1", "ant 1", ["+1?"]),
        ("ant 1", "ant 1", []),
    ],
)
def test_a_lanes_star_is_what_it_is_really_worth(mine, theirs, stars):
    shown = words(PAINTER.post(public(table(mine, theirs)), PAIR))
    assert [text for text in shown if text.startswith("+")] == stars


def test_the_stars_hold_while_a_card_asks_its_question():
    state = table(side("jotunn 2", hand="archer"), "ant 1, bat 1")
    play(state, "play archer 1")
    assert [text for text in words(panel(state)[:1]) if text.startswith("+")] == ["+1", "+3"]


def test_a_closed_lane_has_a_lock_for_its_star():
    state = table("bat 1")
    play(state, "declare 1")
    (sheet,) = PAINTER.post(public(state), PAIR)
    assert "+2" not in words([sheet])
    assert [icon.name for icon in sheet.icons].count("lock") == 1


@pytest.mark.parametrize(
    ("move", "changed"),
    [
        ("play archer 2", LaneChanges(units=frozenset({8, 9}))),
        ("soar bat 4", LaneChanges(units=frozenset({6}))),
        ("enhance 1 earth", LaneChanges(aura=frozenset({(A, 0)}))),
        ("declare 1", LaneChanges(lanes=frozenset({0}))),
        ("trade tapped", LaneChanges()),
    ],
)
def test_what_a_move_changed_is_marked(move, changed):
    state = table(side("ant 1, bat 3, ogre 2", hand="archer"), "ant 2")
    before = public(state)
    play(state, move)
    assert changes.between(before.table, state.table) == changed
    assert fresh(PAINTER.post(public(state), PAIR, before, A)[0])
    assert not fresh(PAINTER.post(public(state), PAIR, public(state), A)[0])
    assert not fresh(PAINTER.post(public(state), PAIR)[0])


def test_a_lost_unit_leaves_a_struck_out_tile_and_the_score_shows_its_gain():
    state = table("ogre 1", "ant 1")
    before = public(state)
    play(state, "declare 1")
    (marked,), (plain,) = PAINTER.post(public(state), PAIR, before, A), PAINTER.post(public(state), PAIR)
    assert [unit.card for unit in changes.between(before.table, state.table).gone] == ["ant"]
    assert len(marked.icons) == len(plain.icons) + 1
    assert set(words([marked])) - set(words([plain])) == {"+1", "ant"}


def test_a_new_round_marks_no_unit_for_recovering():
    state = table("giant 1 tapped damage=2")
    before = public(state)
    play(state, ROUND)
    assert changes.between(before.table, state.table) == LaneChanges()


def test_after_a_rewind_the_later_view_is_compared_too():
    state, other = table(side(hand="ant bat")), table(side(hand="ant bat"))
    play(state, "play ant 1")
    play(other, "play bat 2; declare 2")
    changed = changes.between(other.table, state.table)
    assert (changed.units, [unit.card for unit in changed.gone]) == ({5}, ["bat"])
    assert "−2" in words(PAINTER.post(public(state), PAIR, public(other), A))


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("play archer 2", ["archer", "lane 2", "On Play: deal 1 damage to an enemy unit here."]),
        ("play rally", ["rally", "Score 1 MP."]),
        ("declare 1", []),
    ],
)
def test_a_post_words_the_card_that_was_just_played(move, told):
    state = table(side("ant 1", hand="archer rally"))
    before = public(state)
    play(state, move)
    _, *more = PAINTER.post(public(state), PAIR, before, A)
    assert len(more) == bool(told)
    assert not told or set(told) <= set(words(more))
    assert len(PAINTER.post(public(state), PAIR, before, B)) == 1


@pytest.mark.parametrize(
    ("moves", "menu", "seat", "subjects"),
    [
        ("", "", A, ["The four lanes", "Your cards. You can play archer, seer and mage"]),
        ("", "card archer", A, ["The four lanes", "archer, and what the Terras do"]),
        ("", "enhance", A, ["The four lanes"]),
        ("", "abilities", A, ["The four lanes"]),
        ("", "soar 6", A, ["The four lanes", "bat, and what the Terras do"]),
        ("", "wrap", A, ["The four lanes"]),
        ("play archer 2", "", A, ["The four lanes, and archer", "The units to choose among: ant and bat"]),
        ("play seer 2", "", A, ["The cards to choose among: f01 and f02"]),
        ("declare 2", "", B, ["Lane 2, and the units that you may lose: ant and bat"]),
    ],
)
def test_a_panel_shows_what_its_question_is_about(moves, menu, seat, subjects):
    state = table(side("ant 1, bat 1, ogre 2", hand="archer seer f03"), "ant 2, bat 2")
    if moves:
        play(state, moves)
    sheets = panel(state, menu, seat)
    check_sheets(sheets)
    assert [sheet.subject for sheet in sheets] == subjects


def test_a_targets_letter_is_on_its_button_its_tile_and_its_card():
    state = table(side(hand="sniper"), "giant 3, imp 1, imp 1")
    play(state, "play sniper 1")
    assert [each.label for each in prompt(state).groups[0].choices] == [
        "A: imp (1), lane 1",
        "B: giant (7), lane 3",
    ]
    lanes, cards = panel(state)
    shown = words([lanes])
    assert (shown[shown.index("A") - 1], shown[shown.index("B") - 1]) == ("1×2", "7")
    assert [text for text in words([cards]) if text in ("A", "B", "imp", "giant")] == [
        "A",
        "imp",
        "B",
        "giant",
    ]


def test_a_hand_is_only_on_its_owners_panel():
    state = table(side(hand="archer f03"))
    assert {"archer", "f03"} <= set(words(panel(state)))
    theirs = [*PAINTER.panel(GAME.view(state, B), PAIR), *PAINTER.players(public(state), PAIR)]
    assert not {"archer", "f03"} & set(words(theirs[:2]) + words(theirs[2:]))
    assert "archer" not in str([sheet.subject for sheet in theirs])


def test_no_card_is_playable_once_every_lane_is_closed():
    made = [creature("imp", 1, on("turn_end", op("discard", n=1))), creature("ant", 1)]
    state = position(side(hand="ant f01 f02"), side("imp 1", hand="ant f01 f02 f03"), cards=made)
    assert PAINTER.panel(GAME.view(state, B), PAIR)[1].subject.endswith("play ant and mage")
    play(state, "declare 1; declare 2; discard f01; declare 3; declare 4")
    assert (GAME.waiting(state), state.table.open_lanes) == ((B,), [])
    assert PAINTER.panel(GAME.view(state, B), PAIR)[1].subject.endswith("play none")


def test_the_card_in_question_has_its_real_cost_and_influence():
    state = table(side("broker 1, giant 2 damage=3", hand="giant"))
    assert words(panel(state, "card giant")[1:])[:3] == ["2", "7", "giant"]
    assert words(panel(state, "use 6 1"))[-4:] == ["lane 2", "3", "4", "giant"]


@pytest.mark.parametrize("area", ["lane_2", 0])
def test_a_zoom_shows_a_unit_as_it_stands(area):
    sheets = PAINTER.zoom(public(table("giant 2 hexes=2")), PAIR, area)
    shown = words(sheets)
    at = shown.index("Free: draw 1 card.") - 1
    assert shown[at - 2 : at + 2] == ["2", "5", "giant", "Free: draw 1 card."]
    assert "eye" in [icon.name for icon in sheets[0].icons]


def test_a_lanes_zoom_has_all_that_makes_its_totals():
    state = table(side("giant 2 tapped, whale 1 reach=1", lanes=((0, 0), (2, 0), (0, 0), (0, 0))))
    shown = words(PAINTER.zoom(public(state), PAIR, "lane_2"))
    assert {"total 11 · 2 aura · Destruction 1", "giant", "from lane 1", "total 0 · no creature"} <= set(
        shown
    )


@pytest.mark.parametrize(("count", "hidden"), [(3, 0), (4, 0), (6, 0), (8, 0), (9, 2), (15, 8)])
def test_a_crowded_side_shrinks_its_tiles_and_counts_those_that_it_leaves_out(count, hidden):
    view = public(crowded(count))
    (sheet,) = PAINTER.post(view, LONGEST)
    words([sheet])
    outer = [label for label in sheet.labels if label.ink.y > 240 and abs(label.ink.centre[0] - 600) > 220]
    assert [label.text for label in outer if label.text[0] == "+"] == [f"+{hidden}"] * 8 * bool(hidden)
    assert len([label for label in outer if label.text.isdigit()]) == 8 * (count - hidden)
    words(PAINTER.players(view, LONGEST))
    for area in "lane_1", 0:
        words(PAINTER.zoom(view, LONGEST, area))


def test_a_crowd_hides_neither_a_target_nor_what_has_changed():
    made = [creature(f"c{n}", 9) for n in range(9)] + [creature("runt", 1), creature("cub", 2)]
    hunter = creature("hunter", 1, on("play", op("gain", FOE | {"max_inf": 2}, 2)))
    crowd = ", ".join(f"{card['id']} 1" for card in made)
    state = position(side(hand="hunter"), crowd, [*made, hunter])
    before = public(state)
    play(state, "play hunter 1")
    assert {"A", "B", "+4"} <= set(words(panel(state)[:1]))
    play(state, "target cub")
    marked, plain = (words(PAINTER.post(public(state), PAIR, each)) for each in (before, None))
    assert marked.count("4") == plain.count("4") + 1


def test_the_fullest_plates_and_piles_fit():
    state = crowded(8)
    before, names = public(state), tuple(card.id for card in PARTS.cards.values() if card.type == "creature")
    for each in state.table.sides:
        each.aura, each.ready, each.tapped, each.lanes = ("air", "dark"), (14, 12), (10, 10), ((12, 3),) * 4
        each.mp, each.hand, each.loans, each.discard = 29, 60, 12, names
    state.secrets[A].hand = names
    words(PAINTER.post(public(state), LONGEST, before, A))
    words(PAINTER.players(public(state), LONGEST))
    for sheet in (
        PAINTER.panel(GAME.view(state, A), LONGEST)[1],
        *PAINTER.zoom(public(state), LONGEST, "discard_piles"),
    ):
        *shown, more = words([sheet])
        assert sum(PARTS.cards[name].name in shown for name in names) + int(more) >= len(names)


def test_every_terra_is_named_in_full_in_its_lane():
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.type == "terra"):
        state.table.terras = (Terra(999, card.id, 0), None, None, None)
        assert card.name in words(PAINTER.post(public(state), PAIR))


def test_every_card_is_worded_in_full_by_itself_and_in_a_zoom():
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.type != "aura"):
        state.table.sides[A].discard = (card.id,)
        assert card.name in words([card_sheet(PARTS, card)])
        assert card.name in words(PAINTER.zoom(public(state), PAIR, "discard_piles"))


def test_every_ready_made_deck_is_listed_in_full():
    for deck in PARTS.decks.values():
        names = {PARTS.cards[card].name for card in (deck.caster, *deck.starters, *deck.main)}
        assert names <= set(words(deck_sheets(PARTS, deck)))


@pytest.mark.parametrize(("different", "sheets", "hidden"), [(0, 1, 0), (24, 2, 0), (48, 3, 0), (49, 3, 2)])
def test_a_long_deck_takes_three_sheets_and_counts_the_rest(different, sheets, hidden):
    names = [card.id for card in PARTS.cards.values() if card.type == "creature"][:different]
    drawn = deck_sheets(
        PARTS, MetaZooDeck(name="W" * 32, caster=None, starters=(), main=dict.fromkeys(names, 1))
    )
    check_sheets(drawn)
    shown = [label.text for sheet in drawn for label in sheet.labels]
    assert (len(drawn), shown.count("×1")) == (sheets, different - hidden)
    assert (f"+{hidden}" in shown) == bool(hidden)


def test_a_card_with_the_longest_name_and_wording_is_cut_short_and_fits():
    wordy = [on("play", *[op("damage", FOE | {"trait": "w" * 60}, 1)] * 2)] * 6
    keywords = {"soar": 9, "destruction": 9}
    card = creature("long", 30, *wordy, keywords=keywords, symbol=True, unique=True)
    card["name"] = "W" * 60
    state = position(side("long 1 tapped damage=2 hexes=2", discard="long"), side(hand="long"), [card])
    parts = GAME.parts(GAME.decks.with_sets(GAME.box, [json.dumps([card])]))
    for sheets in (
        [card_sheet(parts, parts.cards["long"])],
        PAINTER.panel(GAME.view(state, B), LONGEST),
        PAINTER.players(public(state), LONGEST),
        *(PAINTER.zoom(public(state), LONGEST, area) for area in ("lane_1", "discard_piles", 0)),
    ):
        check_sheets(sheets)
        assert any(cut_short(sheet) for sheet in sheets)


def test_a_tall_stack_on_a_narrow_tile_keeps_its_count_and_drops_its_marks():
    mote = creature("mote", 0, token=True, symbol=True, keywords={"soar": 1, "destruction": 1})
    state = position(", ".join(["mote 1"] * 11 + ["ant 1", "bat 1", "giant 1"]), "", [*CARDS, mote])
    assert "0×11" in words(PAINTER.post(public(state), PAIR))


def test_a_choice_of_lane_words_the_card_and_all_that_each_terra_still_does():
    state = table(side(hand="archer"))
    assert "On Play: deal 1 damage to an enemy unit here." in words(panel(state, "card archer"))
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.type == "terra"):
        state.table.terras = tuple(Terra(990 + lane, card.id, 0) for lane in range(4))
        focus = MetaZooFocus("terras", ("bridge-troll",), lanes=(0, 1, 2, 3))
        text = " ".join(words(PAINTER.panel(GAME.view(state, A), PAIR, focus)[1:]))
        assert "On Play" not in text
        assert text.count(wording(PARTS.cards, card)[-20:]) == 4


def test_one_or_two_units_on_a_side_are_named():
    shown = words(PAINTER.post(public(table("giant 1, ant 2, bat 2", "ogre 1, seer 1, imp 1")), PAIR))
    assert {"giant", "ant", "bat", "ogre", "seer", "imp"} & set(shown) == {"giant", "ant", "bat"}


@pytest.mark.parametrize("beside", [0, 1])
def test_every_unit_has_a_name_that_fits_its_lane(beside):
    state = crowded(0)
    for card in (card for card in PARTS.cards.values() if card.is_unit):
        state.table.units = {90 + n: Unit(90 + n, card.id, A, 0, damage=n) for n in range(1 + beside)}
        shown = " ".join(words(PAINTER.post(public(state), PAIR)))
        assert any(part.strip(",") in shown for part in card.name.replace("-", " ").split())


def test_the_hand_gives_way_to_the_controls_but_still_names_every_card():
    hand = {"archer", "seer", "sniper", "gambler", "sulker"}
    view = GAME.view(table(side(hand=" ".join(hand))), A)
    roomy, tight = (PAINTER.panel(view, PAIR, MetaZooFocus(controls=lines))[1] for lines in (6, 16))
    assert tight.image.height < roomy.image.height
    assert hand <= set(words([tight]))


def test_japanese_card_text_keeps_its_punctuation():
    with speaking(LANGUAGES["ja"]):
        drawn = [text_of(PARTS, card) for card in PARTS.cards.values()]
        assert drawn == [wording(PARTS.cards, card) for card in PARTS.cards.values()]
    assert any("\uff1a" in text for text in drawn)


@pytest.mark.parametrize(
    "text", ["カードを1枚引いて、手札に加えます。", "Draw a card, and then discard one."]
)
def test_the_last_line_holds_the_rest_with_only_its_own_spaces(text):
    assert text_lines(text, 400, 1, 40) == [text]
