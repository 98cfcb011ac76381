"""What players are asked in a worker turn and in clean-up."""

import pytest

from engines import IllegalMove
from engines.cooper.game import Cooper
from engines.cooper.words.effects import effects_text, gift_text
from engines.cooper.words.summary import moment, paces
from engines.cooper.words.symbols import items, landscape
from engines.core import Event
from engines.core.words import symbols
from engines.core.words.symbols import shown
from tests.conformance.playouts import positions
from tests.engines.cooper.positions import (
    GAME,
    PLENTY,
    agreed,
    asked,
    choices,
    cleaning,
    doing,
    income,
    legal,
    me,
    occupied,
    play,
    prompt,
    recited,
    working,
)


def test_a_closed_section_has_one_reason_and_the_market_is_named():
    state = occupied(working(stored="coin " * 6, market="stone"), "explore round", 0)
    means, used = (group.missing for group in prompt(state).groups if not group.choices)
    assert means.endswith("Your market cannot pay.")
    assert ("Boat" in means, "Build a boat" in choices(state), used) == (False, True, "Explore.")


def test_a_cost_within_reach_of_a_trade_is_offered_with_the_trades_spelt_out():
    state = working("a1 settlement 2 cloth", stored="wood", market="wood")
    option = choices(state)["Build a boat"]
    assert option.hint == "Store 1 wood; trade A1 cloth 2 for 1 coin"
    play(state, prompt(state, option.menu).groups[0].choices[0].play)
    assert (me(state).stored, "build bt1" in legal(state)) == (("coin", "wood", "wood"), True)


def test_trades_are_found_past_a_discount_and_for_the_statue_after_a_clearing():
    state = working("b2 meadow 3 food", stored="cloth cloth cloth", cards="sb04", round=2)
    assert "Supply the Curlew" in choices(state)
    state = working("b2 mountain 3 stone", stored="cloth coin coin")
    play(state, "work ruins; clear c2")
    play(state, f"{prompt(state, choices(state)['Trade for it…'].menu).groups[0].choices[0].play}; accept")
    assert me(state).statues == 1


def test_a_payment_is_proposed_and_can_be_changed_cube_by_cube():
    state = working("a1 forest 3 wood, b2 forest 2 wood, b3 mountain 4 stone", stored="wood stone stone")
    play(state, "work building; build small1")
    assert list(choices(state)) == ["Pay A1 wood 3 + 2 stored stone", "Change…"]
    assert prompt(state, "change").groups[0].several
    play(state, f"{choices(state, 'change')['B2 wood 2'].play};{choices(state, 'change')['B3 stone 4'].play}")
    assert (
        choices(state, "change")["Pay B2 wood 2 + B3 stone 4 + 1 stored wood"].hint
        == "2 wasted; builds on B3"
    )
    with pytest.raises(IllegalMove, match="Name the cubes"):
        play(working("a1 forest 2 wood, a3 forest 3 wood", stored="coin"), "work boat; build ferry; pay")


def test_the_only_payment_comes_with_its_subject_and_one_of_several_is_asked():
    state = working("b2 forest 2 wood", stored="coin")
    play(state, "work boat")
    boat = prompt(state).groups[0].choices[0]
    assert "pays B2 wood 2 + 1 coin" in boat.hint
    play(state, boat.play)
    assert len(me(state).boats) == 1
    state = working("b2 forest 3 wood", stored="coin")
    play(state, "work boat")
    assert prompt(state).groups[0].choices[0].hint.endswith("1 wasted")
    state = working("b2 forest 2 wood, b3 forest 2 wood", stored="coin")
    play(state, "work boat")
    play(state, prompt(state).groups[0].choices[0].play)
    assert (me(state).boats, "Change…" in choices(state)) == ((), True)


def test_a_payment_says_what_it_earns_and_teaches_the_purchase():
    state = working("b2 forest 3 wood, b3 mountain 2 stone")
    play(state, "work building; build small")
    assert (prompt(state).detail, prompt(state).lesson) == ("Earns 1 helm point and a card.", "building")


def test_the_ship_buttons_preview_the_voyage():
    state = doing([{"op": "helm", "n": 3}], distances=(3, 0), anchors=(0, 1), islets={"l4": "is1"})
    assert [choices(state)[ship].hint for ship in ("One-master", "Two-master")] == [
        "gain 1 coin; a logbook",
        "lifts 1 anchor",
    ]


def test_a_last_choice_can_end_the_turn_too():
    state = doing([{"op": "helm", "n": 1}], "a2 meadow 3 food")
    ending = choices(state)["One-master, and end turn"]
    play(state, ending.play)
    assert (ending.final, me(state).distances, GAME.waiting(state)) == (True, (1, 0), (1,))


def test_a_market_that_fits_is_stored_at_one_tap():
    state = working(market="wood coin")
    play(state, choices(state)["Store 1 coin and 1 wood"].play)
    assert (me(state).market, me(state).stored) == ((), ("coin", "wood"))


def test_a_market_that_does_not_fit_has_its_most_useful_items_stored_at_one_tap():
    state = working(market="wood coin stone stone wood", stored="stone " * 3)
    play(state, choices(state)["Store 2 wood and 1 coin"].play)
    assert me(state).market == ("stone", "stone")


def test_warnings_before_done():
    state = working(round=5, placed=(1, 0), market="wood", stored="stone " * 6, cards="lb10", steps=0)
    play(state, "work survey")
    assert all(text in prompt(state).detail for text in ("1 food short", "1 wood will be lost", "Lighthouse"))
    state = working(placed=(1, 0), market="wood", steps=0)
    play(state, "work survey")
    assert "will be lost" not in prompt(state).detail
    state = cleaning(round=5, stored="food food coin", supplied="cs1")
    play(state, "accept")
    assert "1 ready lid and 1 coin" in prompt(state).detail


def test_clean_up_opens_with_one_proposal():
    state = cleaning(stored="coin", market="food gold", supplied="cs1", used="cr2")
    assert choices(state)["Accept"].hint == (
        "Feed with A2 food 1 + 1 stored food; reactivate the 2 food crate for 1 coin; "
        "store 1 food and 1 gold from the market"
    )
    play(state, "accept")
    assert (me(state).stored, me(state).used, asked(state)) == (("gold",), (), "islet")


def test_accept_leaves_a_reactivation_that_a_trade_could_pay_for():
    state = cleaning("a2 meadow 2 food, b2 settlement 2 cloth", supplied="cs1", used="cr4")
    play(state, "accept")
    assert asked(state) == "ready"


def test_a_players_own_panel_names_their_own_phase():
    state = cleaning(stored="food food")
    play(state, "accept")
    assert [GAME.words.stage(GAME.view(state, seat)) for seat in (0, 1)] == [
        "Round 2/5, income",
        "Round 1/5, clean-up",
    ]


def test_the_table_is_at_the_phase_of_the_furthest_player_who_is_awaited():
    def stages():
        return {GAME.words.stage(GAME.view(state, seat)) for seat in (None, 0)}

    state = cleaning(stored="food food")
    assert stages() == {"Round 1/5, clean-up"}
    play(state, "accept", 0)
    assert stages() == {"Round 2/5, income"}
    assert "Ann (seat 1) is in income.\nBob (seat 2) is in clean-up." in recited(state, None)["The table"]
    play(state, "islet wreck cay l1 a1; done", 0)
    assert [GAME.words.stage(GAME.view(state, seat)) for seat in (None, 0, 1)] == [
        "Round 1/5, clean-up",
        "Round 2/5, income",
        "Round 1/5, clean-up",
    ]
    told = recited(state, None)["The table"]
    assert "Ann (seat 1) is done with income.\nBob (seat 2) is in clean-up." in told
    play(state, "accept", 1)
    assert stages() == {"Round 2/5, income"}
    assert " is in " not in recited(state, None)["The table"]


def test_a_seats_own_stage_never_goes_back():
    order, reached = ["income", "workers", "clean-up", ""], [(0, 0)] * 3
    for state, _, _ in positions(GAME, 3, 1):
        for seat in range(3):
            number, phase = moment(GAME.view(state, seat))
            assert (number, order.index(phase)) >= reached[seat]
            reached[seat] = number, order.index(phase)
        assert state.table.phase == "upkeep" or not paces(state.table)


def test_a_player_who_has_finished_the_last_clean_up_is_marked():
    state = cleaning(round=5, stored="food food")
    play(state, "accept; done", 0)
    assert paces(state.table) == {0: "past_clean_up", 1: "in_clean_up"}


SPILL = "❗ A gain may not fit storage."


@pytest.mark.parametrize(
    ("land", "stored", "spills"),
    [
        ("b2 settlement 2 cloth", "wood " * 6, True),
        ("b2 settlement 2 cloth", "wood " * 5, False),
        ("", "cloth " * 6, False),
    ],
)
def test_a_trade_warns_just_when_its_gain_goes_to_the_market(land, stored, spills):
    state = working(land, stored=stored)
    menu = choices(state, "any")["Trade 2 cloth…"].menu
    assert (SPILL in prompt(state, menu).detail) == spills
    play(state, choices(state, menu)["Stone"].play)
    assert me(state).market == ("stone",) * spills


@pytest.mark.parametrize(("held", "spills"), [(4, False), (5, True)])
def test_income_and_a_choice_of_kind_warn_of_the_market_once(held, spills):
    state = doing([{"op": "boat_income"}], boats="bt1 bt2", stored="wood " * held)
    assert prompt(state).detail.count(SPILL) == spills
    play(state, "collect bt2")
    assert prompt(state).detail.count(SPILL) == spills


def test_income_that_would_lay_no_tile_says_so():
    def hints(boats):
        state = income(boats=boats)
        play(state, "islet wreck cay l1 a1", 0)
        return [choices(state, seat=0)[label].hint for label in ("Settlers' Launch", "Take all income")]

    lack = "you have no double tile to lay now"
    assert hints("bt1 bt6") == [f"lay a double tile ({lack})", lack]
    assert hints("bt5 bt6") == [f"lay a double tile ({lack})", ""]


@pytest.mark.parametrize(("hand", "warned"), [("", True), ("X", False)])
def test_the_warning_of_no_tile_is_no_part_of_a_plans_terms(hand, warned):
    state = doing([{"op": "boat_income"}], boats="bt1 bt6", hand=hand)
    assert ("no double tile" in choices(state)["Settlers' Launch"].hint) == warned
    assert agreed(state, "collect bt6") == "Collect: Settlers' Launch (lay a double tile)"


def test_statues_are_said_to_earn_helm_points():
    state = cleaning("b2 forest 1 statue", stored="food food")
    assert "earned 1 helm point for statues" in play(state, "accept", 0)


def test_a_space_gives_the_price_of_its_only_subject_and_the_yield_of_several():
    states = working(stored="wood wood cloth cloth cloth", round=2), working(PLENTY, round=2)
    assert [recited(state)["Your things"].partition("Cargo, round: ")[2] for state in states] == [
        "Petrel, for 2 wood and 3 cloth; earns 1 helm point and a crate lid.",
        "Petrel or Albatross; earns 1 to 3 helm points.",
    ]


def test_ending_the_turn_is_offered_after_a_draw_but_not_after_a_logbook():
    state = doing([{"op": "helm", "n": 1}], "a2 meadow 3 food", distances=(0, 4), islets={"l1": "is2"})
    assert [label for label in choices(state) if "end turn" in label] == ["One-master, and end turn"]


def test_a_choice_that_ends_the_turn_carries_the_warning_of_the_question_that_it_skips():
    state = doing([{"op": "helm", "n": 1}], placed=(1, 0))
    assert choices(state)["One-master, and end turn"].hint == "❗ You are 1 food short for the clean-up."


def test_red_gives_something_up_and_blue_is_never_one_space_among_many():
    state = occupied(working(stored="wood", hand="X"), "cultivate round", 1)
    assert not any(each.suggested for each in choices(state).values())
    play(state, choices(state)["Cultivate (fee)"].play)
    assert [label for label, each in choices(state).items() if each.gives_up] == [
        "Anchor the one-master",
        "Anchor the two-master",
    ]
    play(state, "fee wood")
    assert (choices(state)["Skip"].gives_up, prompt(state).groups[0].choices[0].suggested) == (True, True)


def test_what_a_sheet_says_for_a_button_is_in_the_first_passage_for_those_who_play_in_words():
    assert "Survey, round: Gain 3 cartographer steps, then draw 1" in recited(working())["Your things"]
    assert "Wreck Cay, with forest: gain 1 coin." in recited(income())["Your things"]
    state = working(PLENTY, stored="coin")
    play(state, "work boat")
    assert "Ferry: gain 2 coins, now and each round." in recited(state)["Your things"]
    state = working(PLENTY)
    play(state, "work cargo")
    assert "Curlew: 3 food, 3 cloth and 1 coin; earns 1 helm point" in recited(state)["Your things"]


@pytest.mark.parametrize(
    ("land", "stored", "question", "labels"),
    [
        ("b2 mountain 1", "", "You cannot afford a statue yet.", ["Go on"]),
        ("b2 mountain 3 stone", "cloth coin coin", "Trade to afford a statue?", ["Trade for it…", "Go on"]),
        ("b2 mountain 3 stone", "cloth cloth", "Erect a statue as well?", ["Statue", "Skip"]),
    ],
)
def test_a_statue_is_offered_only_to_those_who_can_pay(land, stored, question, labels):
    state = working(land, stored=stored)
    play(state, "work ruins; clear c2")
    shown = prompt(state)
    assert (shown.question, [each.label for each in shown.groups[0].choices[: len(labels)]]) == (
        question,
        labels,
    )
    assert any(each.gives_up for each in choices(state).values()) == ("Skip" in labels)


@pytest.mark.parametrize(("shape", "now"), [("round", "now"), ("square", "now twice")])
def test_a_boats_figures_are_said_to_be_income(shape, now):
    state = working(PLENTY, stored="coin", workers=(1, 1))
    play(state, f"work boat {shape}")
    assert f"Its income, shown above, comes {now} and each round." in prompt(state).detail


def test_a_boat_that_would_lay_no_tile_says_so_once():
    state = working(PLENTY, stored="coin")
    play(state, "work boat")
    assert prompt(state).groups[0].note == "Settlers' Launch: you have no double tile to lay now."


def test_every_price_is_one_tap_from_the_worker_spaces():
    state = working()
    shown = prompt(state, choices(state)["Prices…"].menu)
    assert (shown.focus.area, shown.back) == ("prices", "")


def test_the_story_adds_up_like_gains_and_keeps_others_apart():
    def gain(kind, market=0):
        return Event("gain", 0, {"kind": kind, "n": 2, "market": market})

    draw = Event("draw", 0, {"tiles": ["X"]})
    events = [draw, draw, gain("coin"), gain("coin", 1), gain("wood")]
    (told,) = GAME.words.story(GAME.view(working(), 0), events, ["Ann", "Bob"])
    assert (
        symbols.shown(told) == "Ann drew 2 double tiles, gained 4 coins (1 to the market) and gained 2 wood."
    )


def test_the_story_names_a_milestone_its_worker_and_its_order():
    state = working(boats="bt1 bt2", steps=0)
    play(state, "work survey")
    told = play(state, "reward square_worker ro1")
    assert "took a square worker for the milestone of 2 boats, and the royal order “" in told


def test_words_become_emojis_but_names_do_not():
    events = [
        Event("work", 0, {"section": "survey", "shape": "square"}),
        Event("gain", 0, {"kind": "coin", "n": 2, "market": 0}),
        Event("steps", 0, {"n": 3, "lost": 0}),
        Event("award", 0, {"n": 1, "ship": 0}),
    ]
    told = " ".join(GAME.words.story(GAME.view(working(), 0), events, ["Gold Coast", "Bob"]))
    assert symbols.keys(told) == {"coin", "square", "helm", "step"}
    assert symbols.shown(told) == (
        "Gold Coast sent a square worker to Survey, gained 2 coins and gained 3 cartographer steps. "
        "Gold Coast gave 1 helm point to the one-master."
    )
    assert symbols.keys(landscape("forest") + items(1, "wood")) == {"forest", "wood"}
    fee = Event("fee", 0, {"kind": "coin", "to": 1})
    (told,) = GAME.words.story(GAME.view(working(), 0), [fee], ["gold digger", "wood nymph"])
    assert symbols.keys(told) == {"coin"}


def test_the_cards_in_play_are_everyones_and_only_the_viewers_drawn_ones():
    def lines(seat):
        passages = GAME.words.cards_in_play(GAME.view(state, seat), ["Ann", "Bob"])
        return {each.title: [symbols.shown(line) for line in each.lines] for each in passages}

    state = working(boats="bt1", cards="sb05", islets={"l1": "is1"})
    state.drawn = ("lb01",)
    assert lines(1) == lines(None)
    assert lines(0) == {"Your drawn cards": ["Sawmill: When used, gain 3 wood."], **lines(1)}
    assert lines(1)["Seat 1, Ann"] == [
        "Ferry: Each round, gain 2 coins.",
        "Smokehouse: Feeding costs 1 food less.",
    ]
    assert (lines(1)["Islets at sea"], len(lines(1)["Royal orders"])) == (["Wreck Cay: Gain 1 coin."], 3)


def test_gains_in_a_row_are_one_list_and_a_choice_stands_apart():
    parts = Cooper().parts()
    launch, skiff = parts.boats["bt6"].effects, parts.boats["bt3"].effects
    assert shown(effects_text(launch)) == "gain 1 cartographer step, 2 coins, 2 food and 1 wood"
    assert shown(gift_text(skiff)) == "3 cloth or gold, then gain 2 wood and 1 coin"
