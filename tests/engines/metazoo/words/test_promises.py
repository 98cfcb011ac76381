"""What a control says that its move will cost or give is what the move then does."""

import re
from collections import Counter
from itertools import combinations, islice
from random import Random
from unittest.mock import patch

import pytest

from engines import IllegalMove
from engines.core.notation import shortcuts
from engines.core.strategy import computer
from engines.core.words.symbols import shown
from engines.metazoo.rules import costs as payments
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.missions import forecast
from engines.metazoo.words.lanes import standing, worths
from tests.conformance.playouts import menus
from tests.engines.metazoo.positions import GAME, play, position, prompt, recited, side
from tests.engines.metazoo.records import creature, on, op, static, strategy, use

DECKS = [deck.text for deck in GAME.decks.ready_made(GAME.box)]


def figure(pattern, text):
    return int(found[1]) if (found := re.search(pattern, text)) else 0


def aura(side, text):
    return tuple(figure(rf"(\d+) {kind}", text) for kind in (*side.aura, "none")[:2])


class Tap:
    """A choice, played on the real state."""

    def __init__(self, state, seat, prompt, choice):
        played = shortcuts.play(GAME, state, seat, choice.play)
        assert not played.stopped
        self.state, self.seat, self.label = state, seat, choice.label
        self.detail, self.hint = shown(prompt.detail), shown(choice.hint)
        self.table, self.side, self.after = state.table, state.table.sides[seat], played.state
        self.moves = [move for move, _ in played.steps]
        self.events = [event for _, outcome in played.steps for event in outcome.events]

    def answer_until(self, done):
        while (ask := self.after.table.ask) and ask.kind != "turn" and not done():
            self.events += GAME.apply(self.after, ask.seat, GAME.moves(self.after, ask.seat)[0]).events

    def told(self, kind):
        return [event for event in (*self.events, *self.after.held) if event.kind == kind]


def gain(who, label):
    return figure(rf"{who} \+(\d+)", label) - figure(rf"{who} −(\d+)", label)


def declaring(tap):
    tap.answer_until(lambda: False)
    (mission,), seat = tap.told("mission"), tap.seat
    lane, sure = mission.data["lane"], not tap.label.endswith("?")
    assert lane == figure(r"^(\d):", tap.label) - 1
    assert tuple(mission.data["totals"]) == standing(tap.table, lane).totals
    first = tap.label.split(": ")[1]
    assert mission.seat == (
        None if first.startswith("tie") else seat if first.startswith("you") else 1 - seat
    )
    star = worths(tap.table)[lane]
    assert (star.mp[seat], star.mp[1 - seat], star.sure) == (gain("you", first), gain("they", first), sure)
    if sure:
        for each, who in (seat, "you"), (1 - seat, "they"):
            assert tap.after.table.sides[each].mp - tap.table.sides[each].mp == gain(who, first)
    else:
        assert mission.data["mp"] == figure(r"\+(\d+)", first)
    if sure:
        lost = [
            event
            for event in tap.told("dispel")
            if (event.data["cause"], event.data["by"]) == ("destroy", "")
        ]
        assert sum(len(event.data["units"]) for event in lost) == figure(r"lose (\d+) unit", tap.label)
        # A lost unit, or the end of the round, may set off more than the hint names.
        assert tap.hint or lost or tap.told("round") or not tap.told("mp")


def paying(tap):
    """Aura is watched as it is tapped, since the card's own effect may untap it again."""
    with patch.object(payments, "tap", wraps=payments.tap) as tapping:
        tap.after = tap.state.copy()
        tap.events = [event for move in tap.moves for event in GAME.apply(tap.after, tap.seat, move).events]
        tap.answer_until(lambda: tapping.called)
    paid = tapping.call_args_list[0].args[1]
    if promised := re.search(r"You pay (.+)\.", tap.detail):
        assert paid == aura(tap.side, promised[1])
        if tap.moves[0].verb == "play":
            assert sum(paid) == TableFacts(tap.table).cost(
                tap.seat, tap.table.parts.cards[tap.moves[0].subject]
            )
            assert tap.moves[0].args[1:] or sum(paid) == figure(r"cost (\d+)", tap.detail)
    if totals := re.fullmatch(r"Lane (\d): (\d+)–(\d+)", tap.label):
        tap.answer_until(lambda: False)
        declared = [event.data["totals"] for event in tap.told("mission")]
        after = declared[0] if declared else forecast(tap.after.table, int(totals[1]) - 1, tap.seat).totals
        assert (after[tap.seat], after[1 - tap.seat]) == (int(totals[2]), int(totals[3]))
    if unit := tap.moves[0].verb == "use" and promised and tap.table.units.get(tap.moves[0].args[0]):
        assert figure(r"Influence (\d+)", tap.detail) == TableFacts(tap.table).influence(unit)


def trading(tap):
    after, untapped = tap.after.table.sides[tap.seat], tap.label.endswith(" untapped")
    assert tap.side.ready[0] - after.ready[0] == figure(r"uses (\d+)", tap.hint)
    assert (after.ready[1] - tap.side.ready[1], after.tapped[1] - tap.side.tapped[1]) == (
        untapped,
        not untapped,
    )


def enhancing(tap):
    lane = figure(r"Lane (\d)", tap.label) - 1
    assert sum(tap.after.table.sides[tap.seat].lanes[lane]) == sum(tap.side.lanes[lane]) + 1


def targeting(tap):
    unit = tap.table.units[tap.moves[0].args[0]]
    assert figure(r"\((\d+)\)", tap.label) == TableFacts(tap.table).influence(unit)
    among = tap.detail.rpartition("Among ")[2]
    assert (figure(r"lane (\d)", tap.label) or figure(r"lane (\d)", among)) == unit.lane + 1
    assert ("yours" in tap.label or among.startswith("your")) == (unit.owner == tap.seat)


def holding(tap):
    card = tap.table.parts.cards[tap.moves[0].subject]
    told = tap.hint or recited(tap.state, tap.seat)["Your things"].partition(f"\n{card.name}. ")[2]
    assert figure(r"[Cc]ost (\d+)", told) == TableFacts(tap.table).cost(tap.seat, card)


CHECKS = {
    "declare": declaring,
    "play": paying,
    "use": paying,
    "trade": trading,
    "enhance": enhancing,
    "target": targeting,
    "take": holding,
    "discard": holding,
    "mulligan": holding,
}


def check(state, seat):
    """Returns how many choices of each verb it tried, and each refusal that a list led to."""
    tried, view, moves = Counter(), GAME.view(state, seat), GAME.moves(state, seat)
    for menu, asked in menus(GAME, view, moves):
        for group in asked.groups:
            for choice in group.choices:
                try:
                    tried[_check(state, seat, asked, choice)] += 1
                except AssertionError as error:
                    raise AssertionError(f"{menu}: {asked.question} {asked.detail} {choice}") from error
            most = group.most or 3
            sizes = range(2, most + 1) if group.several else [group.exactly] if group.exactly else []
            for together in (
                some for size in sizes for some in islice(combinations(group.choices, size), 20)
            ):
                for order in together, together[::-1]:
                    try:
                        refusal = shortcuts.play(
                            GAME, state, seat, ";".join(each.play for each in order)
                        ).stopped
                    except IllegalMove as error:
                        refusal = str(error)
                    tried[f"Refused: {refusal}" if refusal else "several"] += 1
    return tried


def _check(state, seat, asked, choice):
    if not choice.play:
        if choice.menu.startswith("card ") and asked.back is None:
            detail = shown(prompt(state, choice.menu, seat).detail)
            paid = aura(state.table.sides[seat], detail.partition("You pay")[2])
            name = state.table.parts.cards[choice.menu.split()[1]].name
            told = choice.hint or recited(state, seat)["Your things"].partition(f"\n{name}: ")[2]
            assert figure(r"cost (\d+)", told) == sum(paid)
        return "menu"
    tap = Tap(state, seat, asked, choice)
    verb = tap.moves[0].verb
    if verb in CHECKS:
        CHECKS[verb](tap)
    return verb


def sweep(seed, share):
    rng, tried = Random(seed), Counter()
    decks = [DECKS[seed % len(DECKS)], DECKS[(2 * seed + 1) % len(DECKS)]]
    state = GAME.setup(2, seed, GAME.options(mulligan=True), decks)
    while waiting := GAME.waiting(state):
        if state.table.ask.kind != "turn" or rng.random() < share:
            tried += check(state, waiting[0])
        level = "normal" if rng.random() < 0.8 else "random"
        GAME.apply(state, waiting[0], computer.choose(GAME, state, waiting[0], level, rng))
    return tried


def refusals(tried):
    return {each.partition(": ")[2] for each in tried if each.startswith("Refused")}


@pytest.mark.parametrize("seed", [2, 4])
def test_every_promise_in_a_computer_game_is_kept(seed):
    tried = sweep(seed, 0.25)
    assert {"declare", "play", "trade", "mulligan", "several"} <= set(tried)
    assert not refusals(tried)


CARDS = [
    creature("imp", 1, token=True),
    creature("ant", 2),
    creature("bat", 3),
    creature("yak", 4),
    creature("ogre", 20, keywords={"destruction": 2}),
    creature("giant", 7, use(op("draw", n=1), cost={"aura": {"any": 1}}), cost=4),
    creature("broker", 1, static("cost", cards={"type": "creature"}, n=-2)),
    creature("bard", 1, on("win", op("mp", n=1))),
    creature("champion", 1, static("side", n=3, **{"if": {"is": "mission"}}), symbol=True),
    creature("duelist", 3, on("declare", op("damage", {"side": "theirs"}, 1))),
    strategy("purge", op("discard", n=1)),
]


@pytest.mark.parametrize(
    ("theirs", "listed"), [("ant 1, imp 1, imp 1", False), ("ant 1, bat 1, yak 1", True)]
)
def test_no_way_to_choose_the_losses_is_refused(theirs, listed):
    state = position("ogre 1", theirs, CARDS)
    play(state, "declare 1")
    assert not refusals(check(state, 1))
    assert prompt(state).groups[0].exactly == 2 * listed


def test_a_changed_cost_or_influence_is_given_wherever_the_card_is_asked_about():
    state = position(side("broker 1, giant 2 hexes=2", hand="giant purge yak", ready=(3, 3)), cards=CARDS)
    assert check(state, 0)["use"]
    assert "giant: earth creature, cost 2 instead of 4, Influence 7." in recited(state)["Your things"]
    assert "Influence 5 (printed 7)." in prompt(state, "use 6 1").detail
    assert "giant. Earth creature, cost 2 (printed 4)" in recited(state)["Your cards in full"]
    assert "As printed: giant. Earth creature, cost 4, Influence 7." in recited(state)["Lane 2"]
    play(state, "play purge")
    assert check(state, 0)["discard"]


def test_a_mission_names_the_abilities_that_would_add_to_it():
    state = position("bard 1, ant 2, champion 3", cards=CARDS)
    assert check(state, 0)["enhance"]
    hints = [choice.hint for choice in prompt(state).groups[1].choices]
    assert hints == ["With bard", "", "", "", ""]


def test_a_mission_keeps_the_totals_that_it_scored():
    state = position("duelist 1", "ant 1, bat 1", CARDS)
    play(state, "declare 1")
    assert "Lane 1, open: you 3, Bob (seat 2) 5. It gave Bob (seat 2) 1 MP." in recited(state)["Lane 1"]
    play(state, "target bat")
    assert "Ann 3 (duelist 3) against Bob 5" in GAME.words.describe(GAME.view(state, None), ["Ann", "Bob"])
