"""Reads what a control says, as a player would, and compares it with what its move does."""

import re
from collections import Counter
from dataclasses import replace

from engines.cooper.rules import anytime, holdings, prices, purchases, scoring, upkeep, voyages
from engines.cooper.words import previews
from engines.cooper.words.effects import effects_text
from engines.cooper.words.symbols import plain
from engines.core import Move
from engines.core.notation import shortcuts
from tests.conformance.playouts import menus
from tests.engines.cooper.positions import GAME
from tests.engines.playing import spelt

ITEM = "wood|food|stone|cloth|gold|coin"
SOURCE = rf"(?:[a-e]\d (?:{ITEM}) \d+|\d+ stored (?:{ITEM})|\d+ coins?)"
SOURCES = rf"{SOURCE}(?: \+ {SOURCE})*"
COST = rf"((?:\d+ (?:{ITEM})s?(?: \+ )?)+|any \d+)(?:, with a discount of (\d+))?"
PAID = ("build_boat", "erect_building", "ruin_work", "supply_cargo", "trade", "feed", "use")
CONFIRMING = ("Confirm", "Trade, and go on", "Lay ")
CLAIMS = []


def claim(pattern):
    def register(check):
        CLAIMS.append((re.compile(pattern), check))
        return check

    return register


class Tap:
    """A choice played, and then followed through by the first choices to the end of all that it set off."""

    def __init__(self, state, seat, prompt, choice, confirm):
        self.seat, self.prompt, self.before = seat, prompt, state.table.players[seat]
        self.draft = state.drafts[seat]
        self.text = f"{choice.label} | {choice.hint}".lower()
        played = shortcuts.play(GAME, state, seat, confirm.play)
        assert not played.stopped
        self.state, self.after = played.state, played.state.table.players[seat]
        self.at_once = [event for _, outcome in played.steps for event in outcome.events]
        self.events, self.end = list(self.at_once), GAME.copy(played.state)
        player = self.end.table.players[seat]
        ends = ("work", "end", "done", "close", "milestones", "islet", "double", "feed", "ready")
        while player.tasks and (self.end.drafts[seat] or player.tasks[0].op not in ends):
            moves = GAME.moves(self.end, seat)
            moves = [move for move in moves if self.end.drafts[seat] or move.verb not in anytime.VERBS]
            # A fee is paid with an anchor, on the ship that is not under way.
            ship = next((task.ship for task in player.tasks if task.op == "sail"), 0)
            move = voyages.ANCHOR[1 - ship] if voyages.ANCHOR[0] in moves else moves[0]
            self.events += GAME.apply(self.end, seat, move).events

    def of(self, *kinds):
        return [event.data for event in self.events if event.kind in kinds and event.seat == self.seat]


def sources(tap, text):
    found = Counter()
    for first, *rest in (each.split() for each in text.split(" + ")):
        if first.isdecimal():
            found[rest[-1].removesuffix("s")] += int(first)
        else:
            assert (tap.before.cubes[first], tap.before.levels[first]) == (rest[0], int(rest[1]))
            found[first] += 1
    return found


def amounts(text):
    return {kind: int(n) for n, kind in re.findall(rf"(\d+) ({ITEM})", text)}


@claim(rf"^(?:lay )?([a-e]\d) ({ITEM}) (\d+)(?: \+ ([a-e]\d) ({ITEM}) (\d+))?(?=,| \|)")
def tile(tap, *halves):
    if tap.prompt.lesson not in ("double", "single"):  # then it names a cube to spend or store
        assert (tap.before.cubes[halves[0]], tap.before.levels[halves[0]]) == (halves[1], int(halves[2]))
        return
    for spot, cube, level in (halves[:3], halves[3:])[: 1 + bool(halves[3])]:
        assert (tap.after.cubes[spot], tap.after.levels[spot]) == (cube, int(level))
    gained = sum(event.data["n"] for event in tap.at_once if event.kind == "steps")
    spent = tap.before.steps + gained - tap.after.steps
    if cost := re.search(r"It costs (\d+) steps? of your (\d+)", tap.prompt.detail):
        assert (tap.before.steps, spent) == (int(cost[2]), int(cost[1]))
    losing = [each["from"].upper() for each in tap.of("stored") if tap.before.levels[each["from"]] > 1]
    assert re.findall(r"❗ (\w+)'s old \d+ \w+ is stored as 1", tap.prompt.detail) == losing
    if halves[3] and " | " in tap.text.strip():
        raised = re.search(r"raising (\w+) costs (\d+|nothing)", tap.text)
        laid = tap.of("double")[0]
        assert bool(raised) == laid["shim"]
        assert spent == int(raised[2].replace("nothing", "0") if raised else 0)
        assert not raised or tap.before.levels.get(raised[1], 0) == int(halves[2]) - 2
        assert tap.text.count("is stored") == len(tap.of("stored"))


@claim(rf"([a-e]\d)'s old (\d+) ({ITEM}) is stored")
def stored_first(tap, spot, level, kind):
    assert {"kind": kind, "from": spot} in tap.of("stored")
    assert tap.before.levels[spot] == int(level)


@claim(rf"(?:^pay|pays|feed with) ({SOURCES})(?=[;,]| \|| ?$)")
def payment(tap, text):
    if tap.prompt.lesson == "ready":
        assert sources(tap, text) == {"coin": tap.of("readied")[0]["coins"]}
    else:
        assert sources(tap, text) == Counter(tap.of(*PAID)[0]["sources"])


@claim(r"(\d+|nothing) wasted")
def waste(tap, number):
    cost, discount = (
        re.search(COST + "; earns", tap.text) or re.search(COST + r"[.;]", question(tap))
    ).groups()
    due = sum(map(int, re.findall(r"\d+", cost))) - int(discount or 0)
    assert sum(value for value, _ in tap.of(*PAID)[0]["paid"]) - due == int(number.replace("nothing", "0"))


def question(tap):
    return f"{tap.prompt.question} {tap.prompt.detail}".replace(": nothing.", ": 0 food.")


@claim(COST + r"; earns (\d+) helm points?( and a card| and a crate lid| each clean-up)?")
def price(tap, cost, discount, helm, gift):
    paid, cost = tap.of(*PAID[:4])[0]["paid"], amounts(cost)
    totals = {kind: sum(value for value, each in paid if each == kind) for kind in cost}
    assert {kind for _, kind in paid} <= set(cost)
    # No more is let off than the discount, and nothing is paid that could be left out.
    assert sum(max(0, cost[kind] - totals[kind]) for kind in cost) <= int(discount or 0)
    assert all(totals[kind] - value < cost[kind] for value, kind in paid)
    assert sum(totals.values()) - sum(value - 1 for value, _ in paid) <= sum(cost.values()) - int(
        discount or 0
    )
    earnings(tap, helm, gift)


def earnings(tap, helm, gift):
    end = tap.end.table.players[tap.seat]
    if gift == " each clean-up":
        assert upkeep.award(tap.state.table.parts, end)["statues"] - upkeep.award(
            tap.state.table.parts, tap.before
        )["statues"] == int(helm)
    else:
        assert tap.of("award")[0]["n"] == int(helm)
    assert len(end.cards) - len(tap.before.cards) == (gift == " and a card")
    assert end.lids - tap.before.lids == (gift == " and a crate lid")


@claim(r"builds on (?:your choice of )?((?:[a-e]\d(?:, )?)+)")
def site(tap, hexes):
    assert tap.of(*PAID)[0]["site"] in hexes.split(", ")


@claim(r"(\d+) short, so as many anchors|take (\d+) anchors?")
def anchors(tap, short, taken):
    assert sum(task.op == "anchor" for task in tap.after.tasks) == int(short or taken)


@claim(rf"gain (\d+) ((?:(?:{ITEM})s?(?:, | or )?)+)")
def gain(tap, number, kinds):
    assert any(each["n"] == int(number) and each["kind"] in kinds for each in tap.of("gain"))


@claim(r"gain (\d+) cartographer steps?")
def steps(tap, number):
    found = [each for each in tap.of("steps") if each["n"] + each["lost"] == int(number)]
    assert found
    # What the voyage brings before it, such as a logbook's gift, cannot be foreseen.
    if found[0]["lost"] and found[0] is tap.of("steps")[0]:
        assert "Steps past 6 are lost" in tap.prompt.detail or tap.of("award")


@claim(r"draw (\d+) double tiles?")
def draw(tap, number):
    if sum(len(each["tiles"]) for each in tap.of("draw") if not each.get("owed")) < int(number):
        assert "bag has" in tap.prompt.detail


@claim(r"gain (\d+) helm points?")
def helm(tap, number):
    assert int(number) in [each["n"] for each in tap.of("award")]


@claim(r"^(one|two)-master \| (.*)")
def voyage(tap, ship, told):
    """A logbook's gift may sail on, so only this award's part is looked at."""
    ship, points = ("one", "two").index(ship), tap.before.tasks[0].n
    lifted = int((re.search(r"lifts (\d+)", told) or [0, 0])[1])
    assert tap.of("award")[0] == {"n": points, "ship": ship}
    if len(tap.of("award")) == 1:
        end = tap.end.table.players[tap.seat]
        assert told.count("a harbour fee") == len(tap.of("anchor"))
        assert (len(tap.of("lifted")), len(tap.of("logbook"))) == (lifted, told.count("a logbook"))
        assert end.distances[ship] - tap.before.distances[ship] == points - lifted


@claim(r"^(?:explore|scout|cultivate|survey|boat|building|ruins|cargo).*")
def space(tap):
    if (
        tap.before.tasks[0].op == "work"
        and not tap.draft
        and tap.of("work")
        and "after trading" not in tap.prompt.question
    ):
        assert (
            ("fee" in tap.text.partition("|")[0])
            == ("fee: 1 item" in tap.text)
            == (len(tap.end.table.stacks[tap.end.table.fresh]) > 1 and "sb07" not in tap.before.cards)
        )
        assert "you go first" not in tap.text or tap.end.table.cooper == tap.seat


@claim(rf"([a-e]\d) gets ((?:{ITEM})(?: or \w+)?)")
def islet_cube(tap, spot, kinds):
    offered = [move.subject for move in GAME.moves(tap.state, tap.seat)] if tap.state.drafts[tap.seat] else []
    assert kinds.split(" or ") == (offered or [tap.after.cubes[spot]])


@claim(r"your (one|two)-master is (\d+) stops? off")
def crossing(tap, ship, stops):
    ship = ("one", "two").index(ship)
    leg = voyages.leg(tap.end.table, tap.seat, ship, tap.before.distances[ship] + int(stops) - 1)
    assert leg.islet == tap.of("islet")[0]["islet"]


@claim(rf"trade ({SOURCES}) for 1 ({ITEM})(?: ×(\d))?")
def trade(tap, text, kind, times):
    paid = [Counter(event.data["sources"]) for event in tap.at_once if event.kind == "trade"]
    assert paid.count(sources(tap, text)) >= int(times or 1)
    assert kind in [each["kind"] for each in tap.of("gain")]


@claim(rf"store ((?:\d+ (?:{ITEM})s?(?:, | and )?)+)")
def store(tap, items):
    assert Counter(amounts(items)) <= Counter(each["kind"] for each in tap.of("stored"))


@claim(r"reactivate .* for (\d+) coins?")
def reactivate(tap, coins):
    assert tap.of("readied")[0]["coins"] == int(coins)


@claim(r"([\d/]+) [^|]* score ([\d/]+); you have (\d+)")
def order(tap, thresholds, points, reached):
    steps = zip(thresholds.split("/"), points.split("/"), strict=True)
    due = max([0, *(int(worth) for least, worth in steps if int(reached) >= int(least))])
    table = tap.state.table.copy()
    with_it = sum(scoring.breakdown(table, tap.seat).values())
    table.orders = {**table.orders, tap.of("reward")[0]["order"]: None}
    assert with_it - sum(scoring.breakdown(table, tap.seat).values()) == due


@claim(r"(?:, |…)and end (?:turn|income)")
def finishes(tap):
    is_clean_up = any(event.kind == "clean_up" for event in tap.events)
    assert not tap.after.tasks or tap.after.tasks[0].op == "work" or is_clean_up


@claim(r"that leaves (\d+) food, and your workers need (\d+)")
def warning(tap, left, due):
    assert prices.food_due(tap.state.table.parts, tap.before) == int(due)
    draft = tap.state.drafts[tap.seat]
    if not draft:
        gains = (event.data for event in tap.at_once if event.kind == "gain")
        gained = sum(each["n"] - each["market"] for each in gains if each["kind"] == "food")
        assert holdings.worth(tap.after, "food") - gained == int(left)
    elif tap.prompt.lesson == "fee":
        assert holdings.worth(purchases.payer(tap.state.table, tap.seat, draft), "food") == int(left)


@claim(r"the discount saves ([^;]+)")
def saving(tap, items):
    cost, paid = amounts(re.search(COST, tap.prompt.question)[1]), tap.of(*PAID)[0]["paid"]
    for kind, due in cost.items():
        assert sum(value for value, each in paid if each == kind) >= due - amounts(items).get(kind, 0)
    assert f"discount of {sum(amounts(items).values())}." in tap.prompt.question


def food(tap):
    """A payment that leaves the workers short says so, and one that says so does."""
    paid = [event.data for event in tap.at_once if event.kind in PAID and "sources" in event.data]
    if not paid or tap.of("feed") or len(paid) > 1 or "after trading" in tap.prompt.question:
        return False
    had, due = holdings.worth(tap.before, "food"), prices.food_due(tap.state.table.parts, tap.before)
    fee = tap.draft.fee.subject if tap.draft and tap.draft.fee else ""
    spent = [*paid[0]["paid"], (tap.before.levels.get(fee, 1), tap.before.cubes.get(fee, fee))]
    left = had - sum(value for value, kind in spent if kind == "food")
    feeds = tap.before.round < 5 or any(task.op in ("feed", "end", "done") for task in tap.before.tasks)
    short = feeds and left < min(had, due)
    if tap.text.startswith("pay") or tap.prompt.lesson == "anytime":
        assert (f"That leaves {left} food, and your workers need {due}." in tap.prompt.detail) == short
        return True
    return False


def confirmed(view, moves, choice):
    """What makes the move that a choice describes: itself, or the button of the preview that it opens."""
    if choice.play:
        return choice
    first = GAME.words.prompt(view, moves, choice.menu).groups[0].choices[:1]
    return next((each for each in first if each.suggested and each.label.startswith(CONFIRMING)), None)


def with_what_is_shown(view, moves, prompt, choice):
    """A button with what the question or a sheet says for it. `prompt` is the one that has the button."""
    move = Move.parse(choice.play.partition(";")[0] or "skip")
    if prompt.focus.tile and not prompt.focus.islet and (not choice.play or choice.label.startswith("Lay ")):
        gains, _, rest = prompt.detail.partition("\n")
        halves = re.findall(rf"(\w+) gets (\d+) ({ITEM})", gains)
        assert halves
        label = " + ".join(f"{spot} {cube} {level}" for spot, level, cube in halves)
        if not choice.play and choice.label != "Single tile…":  # it names some of what its preview shows
            assert set(re.findall(r"\w+", choice.label.lower())) <= {*label.lower().split(), "stone", "gold"}
        elif re.search(rf"(?:{ITEM}) \d", choice.label):
            label = choice.label
        costs = [line for line in rest.splitlines() if re.search("Raising|is stored", line)]
        return replace(choice, label=label, hint=" ".join(["first:", *costs]))
    if move.verb == "use" and move.subject in view.table.parts.crates:
        return replace(
            choice,
            hint=f"{plain(effects_text(view.table.parts.crates[move.subject].effects))}; {choice.hint}",
        )
    if move.verb == "islet" and not choice.hint and move.args[1:] and move.subject in view.table.parts.islets:
        return replace(
            choice,
            hint=f"{plain(effects_text(view.table.parts.islets[move.subject].effects))}. {prompt.detail}",
        )
    if move.verb in ("work", "reward") or (move.verb == "build" and move.subject in view.table.parts.boats):
        told = plain(previews.hint(view, move))
        return choice if told in choice.hint else replace(choice, hint=f"{told}; {choice.hint}")
    return choice


def check(state, seat, most=12):
    """Yields each choice's text with the kinds of promise that were checked. Fails at a broken one."""
    view, moves = GAME.view(state, seat), GAME.moves(state, seat)
    for prompt in (spelt(each) for _, each in menus(GAME, view, moves, most)):
        for choice in (choice for group in prompt.groups for choice in group.choices[:8]):
            # A card that is kept or reactivated works later, as test_effects.py shows.
            if choice.play.startswith(("keep", "ready")) or not (confirm := confirmed(view, moves, choice)):
                continue
            shown = prompt if choice.play else spelt(GAME.words.prompt(view, moves, choice.menu))
            tap = Tap(state, seat, shown, with_what_is_shown(view, moves, shown, choice), confirm)
            # Of two gifts to choose from, the first is taken.
            text = tap.text.replace(" or lay a double tile", "")
            text = re.sub(r"the (?:draw|gain) [^;]*? crate", "the crate", text)
            kept = []
            try:
                for pattern, holds in CLAIMS:
                    for found in pattern.finditer(text):
                        holds(tap, *found.groups())
                        kept.append((holds.__name__, found[0]))
                if food(tap):
                    kept.append(("food", ""))
                if text.startswith("pay") and (
                    earns := re.match(r"Earns (\d+) helm points?(.*?)\.", prompt.detail)
                ):
                    earnings(tap, *earns.groups())
                    kept.append(("earnings", ""))
            except Exception as error:
                error.add_note(f"{prompt.question} {shown.detail} {choice}")
                raise
            yield text, kept
