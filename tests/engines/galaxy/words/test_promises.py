"""What a control says that its move will cost or give is what the move then does."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice

import pytest

from engines.core.counts import minus, plus
from engines.core.notation import shortcuts
from engines.core.words.symbols import shown
from engines.galaxy.components.dice import ASSIGN, COLOURS, DEVELOP, EXPLORE, FACE, PHASES, SETTLE, total
from engines.galaxy.rules.steps import STEPS, assign, build, workers
from tests.conformance.playouts import menus, positions
from tests.engines.galaxy.positions import GAME, PARTS, SHIPPING, choices, play, prompt, revealed

NAMED = {square.name: square.id for square in PARTS.squares.values()}


def figure(pattern, text):
    return int(found[1]) if (found := re.search(pattern, text)) else 0


def handful(text):
    return tuple(figure(rf"(\d+) {colour}", text) for colour in COLOURS)


class Tap:
    """A choice, played on the real state."""

    def __init__(self, state, seat, prompt, choice):
        played = shortcuts.play(GAME, state, seat, choice.play)
        assert not played.stopped
        self.seat, self.label, self.hint = seat, choice.label, shown(choice.hint)
        self.prompt = replace(prompt, question=shown(prompt.question), detail=shown(prompt.detail))
        self.before, self.after = state.players[seat], played.state.players[seat]
        self.moves = [move for move, _ in played.steps]
        self.events = [event for _, outcome in played.steps for event in outcome.events]

    def deeds(self, *kinds):
        own = (event for event in self.events if event.audience == (self.seat,))
        return [event.data for event in own if event.kind in kinds]

    def sum(self, key, *kinds):
        return sum(deed.get(key, 0) for deed in self.deeds(*kinds))

    def alone(self):
        """The player just after the moves, before anything that follows by itself."""
        player = self.before.copy()
        for move in self.moves:
            STEPS[player.step].play(player, move, None)
        return player


def exploring(tap):
    if tap.after.pause == "bag":
        return
    if tap.moves[-1].verb == "scout" and not tap.deeds("scouted"):
        assert any("The bag may run out" in group.note for group in tap.prompt.groups)
        return
    assert tap.sum("credits", "stocked", "scouted") == figure(r"\+\$(\d+)", tap.label)
    if drawn := figure(r"draw (\d+)", tap.label):
        assert tap.sum("drawn", "scouted") == drawn
    if most := figure(r"draw up to (\d+)", tap.label):
        assert most - 1 <= tap.sum("drawn", "scouted") <= most
    if "all" in tap.label:
        assert len(tap.deeds("stocked")) == figure(r"(\d+) explorer", tap.prompt.question)
    if stocks := figure(r"×(\d+)", tap.label):
        assert len(tap.deeds("stocked")) == stocks


def shipping(tap):
    text, kinds = f"{tap.label} {tap.hint}", ("traded", "consumed")
    paid = figure(r"paying \$(\d+)", text)
    assert tap.sum("credits", *kinds) == (-paid or figure(r"(?:for|gives) \$(\d+)", text))
    assert tap.sum("chips", *kinds) == figure(r"(\d+) chip", text)
    if named := re.match(r"(.+): (?:trade|consume)", tap.label) or re.search("good on (.+), and gives", text):
        assert tap.deeds(*kinds)[0]["world"] == NAMED[named[1]]


def selecting(tap):
    phase, player = FACE[tap.label.split()[0].lower()], tap.after.copy()
    empire, player.step = player.empire, phase
    empire.columns = assign.columns(player.plan)
    workers.arrive(player)
    assert sum(workers.workers(player)) == figure(r"×(\d+)", tap.label)
    if phase == EXPLORE:
        stocks = sum(workers.workers(player))
        for _ in range(stocks):
            STEPS[phase].play(player, STEPS[phase].moves(player)[0], None)
        gained = empire.credits - tap.before.empire.credits
        if "hold" in tap.hint:
            assert gained == figure(r"only \$(\d+)", tap.hint)
        else:
            bonus = "with yellow gives" in tap.hint
            assert gained > 2 * stocks if bonus else gained == 2 * stocks
    elif phase in (DEVELOP, SETTLE):
        while not build.advance(player, None):
            build.play(player, build.moves(player)[0], None)
        built = [square.name for square in empire.squares[len(tap.before.empire.tableau) :]]
        assert (tap.hint.startswith("builds")) == bool(built)
        offered = [PARTS.squares[tile].name for tile in tap.before.empire.stacks[phase - DEVELOP]]
        if built:
            assert [name for name in offered if name in tap.hint] == built
        elif top := empire.top(phase - DEVELOP):
            assert figure(r"(\d+) short", tap.hint) == empire.price(top) - sum(empire.piles[phase - DEVELOP])


def arranging(tap):
    if tap.label[0] in "+−":
        before, after = assign.columns(tap.before.plan), assign.columns(tap.alone().plan)
        told = [figure(rf"([+-]\d+) {each.title()}", tap.label.replace("−", "-")) for each in PHASES]
        assert [sum(now) - sum(then) for now, then in zip(after, before, strict=True)] == told


def locking(tap):
    told = [figure(rf"(\d+) {each.title()}", tap.prompt.detail) for each in PHASES]
    assert told == [sum(dice) for dice in assign.columns(tap.before.plan)]


def accepting(tap):
    after = tap.alone()
    if tap.label.startswith("Leave"):
        assert minus(after.left_over, tap.before.left_over) == handful(tap.label)
        pile = sum(after.empire.piles[after.step - DEVELOP])
        assert figure(r"costs (\d+)", tap.prompt.detail) == pile - sum(after.left_over)
        assert handful(tap.prompt.detail.partition("So far")[2]) == tap.before.left_over
    elif tap.label.startswith("Keep"):
        assert after.empire.cup == plus(tap.before.empire.cup, handful(tap.label))
    else:
        told = re.findall(r"(\w+) on (.+?)(?:;|\.$)", tap.prompt.detail)
        made = [(COLOURS[deed["colour"]], deed["world"]) for deed in tap.deeds("produced")]
        assert [(colour.lower(), NAMED[world]) for colour, world in told] == made


def rolling(tap):
    before, after, question = tap.before.empire, tap.after.empire, tap.prompt.question
    assert total(deed["dice"] for deed in tap.deeds("recruited")) == handful(question)
    assert after.cup == handful(tap.prompt.detail.partition("You will roll")[2])
    assert sum(after.citizens) == figure(r"cannot pay for (\d+)", tap.prompt.detail)
    given = figure(r"you get \$(\d+)", tap.prompt.detail)
    assert after.credits == before.credits - figure(r"for \$(\d+)", question) + given


def starting(tap):
    assert [NAMED[name] for name in tap.label.split(" + ")] == tap.deeds("started")[0]["squares"]


def placing(tap):
    square = PARTS.squares[tap.moves[0].subject]
    stack = tap.alone().empire.stacks[square.stack]
    assert tap.label.startswith(square.name)
    assert stack[0 if re.search("(on|the) top", tap.label) else -1] == square.id
    assert figure(r"(?:cost|,) (\d+)[.)]", f"{tap.label} {tap.hint}") in (square.cost, *[0] * (not tap.hint))


CHECKS = {
    "stock": exploring,
    "scout": exploring,
    "trade": shipping,
    "consume": shipping,
    "select": selecting,
    "move": arranging,
    "lock": locking,
    "accept": accepting,
    "roll": rolling,
    "start": starting,
    "place": placing,
}


def check(state, seat):
    """Returns how many choices of each verb it tried."""
    tried = Counter()
    for menu, asked in menus(GAME, GAME.view(state, seat), GAME.moves(state, seat)):
        for group in asked.groups:
            for choice in (choice for choice in group.choices if choice.play):
                verb = re.split("[ ;]", choice.play)[0]
                tried[verb] += 1
                try:
                    tap = Tap(state, seat, asked, choice)
                    if verb in CHECKS:
                        CHECKS[verb](tap)
                    else:
                        assert not re.search(r"\$|chip", choice.label), "a promise that nothing checks"
                except AssertionError as error:
                    raise AssertionError(f"{menu}: {asked.question} {asked.detail} {choice}") from error
            for size in range(2, len(group.choices) + 1) if group.several else ():
                for together in islice(combinations(group.choices, size), 4):
                    tried["several"] += 1
                    assert not shortcuts.play(
                        GAME, state, seat, ";".join(each.play for each in together)
                    ).stopped
    return tried


def sweep(players, seed, most):
    tried = Counter()
    for state, seat, move in positions(GAME, players, seed, most):
        if move:
            tried += check(state, seat)
        for held in (each for each, player in enumerate(state.players) if player.pause and not state.over):
            detail = GAME.words.prompt(GAME.view(state, held), []).detail
            assert detail
            assert not re.search(r" [.,]|  ", detail), f"a name is missing: {detail}"
            tried["waits"] += state.players[held].step != ASSIGN
    return tried


@pytest.mark.parametrize("players", GAME.players)
def test_every_promise_in_a_computer_game_is_kept(players):
    assert {"stock", "scout", "select", "move", "lock", "roll", "place"} <= set(sweep(players, 1, 50))


@pytest.mark.parametrize("credits", [0, 7, 10])
@pytest.mark.parametrize(
    "powers",
    ["alien_archaeology", "alien_research_team", "alien_archaeology alien_research_team alien_research_ship"],
)
def test_explorers_bonuses_are_promised_rightly(powers, credits):
    state = revealed("explore", tableau=powers, explore="WWY", credits=credits, devs="public_works")
    assert check(state, 0)["stock"]
    assert check(shortcuts.play(GAME, state, 0, "abandon public_works").state, 0)["scout"]


@pytest.mark.parametrize("credits", [0, 7, 10])
@pytest.mark.parametrize(
    "powers", ["galactic_bankers export_duties", "new_economy galactic_renaissance organic_shipyards"]
)
def test_shippers_bonuses_are_promised_rightly(powers, credits):
    things = SHIPPING | {"tableau": f"{SHIPPING['tableau']} {powers}", "credits": credits}
    assert check(revealed("ship", **things), 0)["trade"]


@pytest.mark.parametrize("left", [0, 1, 2])
def test_no_more_tiles_are_promised_than_the_bag_may_have(left):
    state = revealed("explore", {"explore": "W"}, explore="W", devs=" ".join(PARTS.tiles[left:]))
    play(state, "scout", seat=1)
    play(state, f"abandon {PARTS.tiles[-1]}")
    label = "Abandon and draw 2" if left == 2 else "Abandon and draw up to 2"
    assert label in choices(state)
    exploring(Tap(state, 0, prompt(state), choices(state)[label]))


def test_the_price_and_the_dice_left_so_far_are_told_while_more_are_chosen():
    state = revealed("settle", settle="WWRB", worlds="gem_world")
    play(state, "leave red")
    assert check(state, 0)["accept"]
