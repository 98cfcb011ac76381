"""What players are asked."""

import pytest

from engines import Move
from tests.engines.metazoo.positions import GAME, play, position, prompt, recited, side
from tests.engines.metazoo.records import card, caster, creature, on, op, static, strategy, use

FOE = {"side": "theirs"}
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3),
    creature("bear", 5),
    creature("archer", 1, on("play", op("damage", FOE, 1), op("tap", FOE)), cost=2),
    creature("crier", 1, use(op("declare"))),
]


@pytest.mark.parametrize("menu", ["card bat", "abilities", "enhance", "trade", "wrap"])
def test_each_menu_of_a_turn_leads_back_to_the_actions(menu):
    state = position(side("ant 1, crier 1", hand="bat"), cards=CARDS)
    assert (prompt(state).back, prompt(state, menu).back) == (None, "")


def test_a_card_or_lane_that_is_not_offered_has_its_reason():
    state = position(side("ant 1", hand="ant archer", ready=(1, 0)), cards=CARDS)
    assert prompt(state, "card ant").groups[1].missing.startswith("Lane 1: ")
    state = position(side(hand="ant archer", ready=(0, 1)), cards=CARDS)
    assert prompt(state).groups[0].missing == "ant: needs untapped earth aura."
    state = position(side(hand="archer", ready=(1, 0)), cards=CARDS)
    assert prompt(state).groups[0].missing == "Each costs more than you have."


def test_declaring_all_offers_the_best_lane_first():
    state = position("bat 3", "bear 1", CARDS)
    assert [group.choices[0].play for group in prompt(state, "wrap").groups] == ["wrap rest", "wrap 3 2 4 1"]


@pytest.mark.parametrize(("theirs", "warned"), [("", True), ("ant 1", False)])
def test_an_ability_without_a_target_carries_a_warning(theirs, warned):
    state = position("slinger 1", theirs, [*CARDS, creature("slinger", 1, use(op("damage", FOE, 1)))])
    (choice,) = prompt(state, "abilities").groups[0].choices
    assert choice.hint.startswith("No target now.") == warned


SCORERS = [
    *CARDS,
    creature("jotunn", 8, on("overwhelm", op("mp", n=1), by=5)),
    creature("martyr", 1, on("dispelled", op("mp", n=1))),
    creature("ogre", 9, keywords={"destruction": 1}),
    creature("gambler", 4, on("win", op("mp", n=1), may=True)),
    creature("miller", 4, on("win", op("mill", n=1))),
    creature("sulker", 1, on("lose", op("mp", n=2))),
]


@pytest.mark.parametrize(
    ("mine", "theirs", "label"),
    [
        ("jotunn 1", "bat 1", "you +2"),
        ("jotunn 1", "bear 1", "you +1"),
        ("bat 1", "jotunn 1", "they +2"),
        ("bat 1", "bat 1", "tie"),
        ("bear 1", "sulker 1", "you +1, they +2"),
        ("ogre 1", "ant 1, bat 1", "you +1, they lose 1 unit"),
        ("ogre 1", "martyr 1", "you +1, they +1, they lose 1 unit"),
        ("ogre 1", "martyr 1, ant 1", "you +1, they lose 1 unit?"),
        ("gambler 1", "ant 1", "you +1?"),
        ("miller 1", "ant 1", "you +1?"),
    ],
)
def test_a_mission_gives_its_true_score_unless_a_choice_or_a_hidden_card_comes_into_it(mine, theirs, label):
    assert prompt(position(mine, theirs, SCORERS)).groups[1].choices[0].label == f"1: {label}"


def test_totals_are_given_after_the_abilities_that_come_before_scoring():
    cards = [*CARDS, creature("duelist", 4, on("declare", op("damage", FOE, 2)))]
    state = position("duelist 1", "bear 1", cards, declaration_timing="before_scoring")
    choice = prompt(state).groups[1].choices[0]
    assert (choice.label, choice.hint) == ("1: you +1", "4–3, with duelist")


def test_a_plan_keeps_its_released_terms():
    state = position("jotunn 1", "bat 1", SCORERS)
    terms = GAME.planning.terms(GAME.view(state, 0), GAME.moves(state, 0), Move("declare", (1,)))
    setting = "round 1; Lane 1: 8–3, you score 1; they have bat (3) in lane 1 (plain)"
    assert terms == GAME.planning.upgrade_terms(
        state.table.parts, Move("declare", (1,)), "Declare lane 1", setting
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "told"),
    [
        ("jotunn 1", "bat 1", "you 2 MP."),
        ("bear 1", "sulker 1", "you 1 MP and Bob (seat 2) 2 MP."),
        ("gambler 1", "ant 1", "you 1 MP, before abilities."),
    ],
)
def test_the_text_form_gives_a_lanes_true_worth_or_says_what_it_leaves_out(mine, theirs, told):
    assert f"A Mission now gives {told}" in recited(position(mine, theirs, SCORERS))["Lane 1"]


def test_an_offer_keeps_the_totals():
    state = position("jotunn 1", "bat 1", SCORERS)
    assert ("declare 1", "Lane 1: 8–3, you score 2") in GAME.words.offers(
        GAME.view(state, 0), GAME.moves(state, 0)
    )


def test_a_target_has_its_letter_and_only_what_tells_it_from_the_others():
    anywhere = creature("sniper", 1, on("play", op("damage", {"lane": "any", "other": True}, 1)))
    state = position(side(hand="archer"), "bear 1, ant 1", CARDS)
    play(state, "play archer 1")
    assert [choice.label for choice in prompt(state).groups[0].choices] == ["A: bear (5)", "B: ant (2)"]
    assert prompt(state).detail.endswith("Among their units in lane 1.")
    state = position(side("bat 3", hand="sniper"), "ant 2", [*CARDS, anywhere])
    play(state, "play sniper 1")
    labels = [choice.label for choice in prompt(state).groups[0].choices]
    assert labels == ["A: ant (2), theirs, lane 2", "B: bat (3), yours, lane 3"]


def test_declining_is_red_and_no_action_is_suggested():
    state = position(side("gambler 1", hand="bat"), "ant 1", SCORERS)
    assert not any(
        each.suggested or each.gives_up for group in prompt(state).groups for each in group.choices
    )
    play(state, "declare 1")
    colours = [
        (each.label, each.suggested, each.gives_up) for g in prompt(state).groups for each in g.choices
    ]
    assert colours == [("Yes", True, False), ("No", False, True)]


TAPPERS = [
    *CARDS,
    creature("gunner", 3, use(op("damage", FOE, 2), cost={"tap": True})),
    creature("dear", 3, use(op("draw", n=1), cost={"tap": True, "aura": {"any": 1}})),
    caster("seer", use(op("draw", n=1), cost={"tap": True}, field=True)),
]


@pytest.mark.parametrize(
    ("mine", "cost"),
    [
        (side("gunner 1, bear 1"), "Tapping costs you 3 Influence in lane 1. Tap: deal 2"),
        (side("gunner 1 damage=1"), "Tapping costs you 2 Influence in lane 1. Tap: deal 2"),
        (side("gunner 1 reach=1"), "Tapping costs you 3 Influence in lane 1 and 3 Influence in lane 2. "),
        (side(caster="seer"), "Tapped, it cannot be played this round. "),
    ],
)
def test_an_ability_says_what_its_tapping_costs(mine, cost):
    (choice,) = prompt(position(mine, "bear 1", TAPPERS), "abilities").groups[0].choices
    assert choice.hint.startswith(cost)


def test_the_cost_of_tapping_is_beside_the_payment_and_is_what_the_lane_loses():
    state = position(side("dear 1, bear 1", ready=(1, 1)), cards=TAPPERS)
    assert "Tapping costs you 3 Influence in lane 1. You pay" in prompt(state, "use 5 1").detail
    play(state, "use dear 1; pay 0")
    assert "Lane 1, open: you 5," in recited(state)["Lane 1"]


@pytest.mark.parametrize(
    ("mine", "theirs", "red"),
    [("ant 1", "bat 1", True), ("bat 1", "ant 1", False), ("", "", False), ("bear 1", "sulker 1", True)],
)
def test_a_mission_that_the_opponent_gains_by_is_red(mine, theirs, red):
    assert prompt(position(mine, theirs, SCORERS)).groups[1].choices[0].gives_up == red


PLAYED = [
    *CARDS,
    card(
        "smithy",
        "terra",
        on("play", op("draw", n=1)),
        static("influence", {"side": "mine", "type": "equipment"}, n=1),
    ),
    card("club", "equipment", influence=1),
    creature("slinger", 1, on("play", op("damage", FOE, 3))),
    strategy("curse", op("hex", FOE | {"type": "creature"}, 2)),
    creature("seer", 2, on("play", op("discover", n=2))),
]


def lane_buttons(state, card):
    return [(each.label, each.hint) for each in prompt(state, f"card {card}").groups[0].choices]


def test_a_lanes_button_has_its_totals_with_the_terra_counted():
    state = position(side("ant 1, ant 4", hand="club"), "bat 4", PLAYED, terras={3: "smithy", 4: "smithy"})
    assert lane_buttons(state, "club") == [
        ("Lane 1: 3–0", ""),
        ("Lane 2: 0–0", ""),
        ("Lane 3: 0–0", "Influence 2 there"),
        ("Lane 4: 4–3", "Influence 2 there"),
    ]
    assert prompt(state, "card club").groups[0].note.endswith("only beside a creature of yours.")
    assert "In lane 4: Your equipment here has +1 Influence." in recited(state)["Your things"]


def test_a_lanes_totals_are_in_doubt_only_where_a_choice_or_a_hidden_card_comes_into_it():
    state = position(side(hand="slinger seer"), "bear 1, bat 2, bear 2, ant 3, bear 3", PLAYED)
    labels = [label for label, _ in lane_buttons(state, "slinger")]
    assert labels == ["Lane 1: 1–2", "Lane 2: 1–5", "Lane 3: 1–7?", "Lane 4: 1–0"]
    assert lane_buttons(state, "seer")[0] == ("Lane 1: 2–5?", "")


def test_a_lanes_totals_count_what_dies_of_the_cards_last_effect():
    state = position(side(hand="curse"), "ant 1, club 1", PLAYED)
    assert lane_buttons(state, "curse")[0][0] == "Lane 1: 0–0"


def test_a_cards_button_drops_its_title_unless_that_tells_it_from_another():
    names = {"a": "Ash, the Elder", "b": "Ash, the Younger", "c": "Birch, the Only"}
    made = [creature(key, 1) | {"name": name} for key, name in names.items()]
    choices = prompt(position(side(hand="a b c"), cards=made)).groups[0].choices
    assert {"Ash, the Elder", "Ash, the Younger", "Birch"} <= {choice.label for choice in choices}
