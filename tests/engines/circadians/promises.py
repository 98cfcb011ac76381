"""What a prompt's words promise, against what the rules then do. Only the text is read, as a player would."""

import re
from itertools import combinations, islice

from engines import IllegalMove
from engines.circadians.components.goods import ALGAE, KINDS, NOTHING
from engines.circadians.components.parts import PLACES
from engines.circadians.rules import assignment, harvest, planet, scoring, supply, tasks, turns
from engines.circadians.words.names import direction, place_name
from engines.core import Move
from engines.core.notation import shortcuts
from tests.conformance.playouts import menus
from tests.engines.circadians.positions import GAME, PARTS, gist, recited, use
from tests.engines.playing import spelt

ONE = r"\d+ (?:water|algae|energy|gems?|die|dice|cards?)\b"
GOODS = rf"(nothing|{ONE}(?:(?: \+ |, | and ){ONE})*)"
PLENTY = (99, 99, 99, 99)


def said(pattern, *texts):
    """The sum of the goods that stand for {} wherever the pattern is found."""
    total = [0] * len(KINDS)
    for found in re.findall(pattern.format(GOODS), "\n".join(texts), re.IGNORECASE):
        for amount, kind in re.findall(r"(\d+) (\w+)", found):
            total[KINDS.index(kind.replace("dice", "die").rstrip("s"))] += int(amount)
    return total


def number(pattern, text):
    found = re.search(pattern, text)
    return found and int(found[1])


def less(first, *others):
    return [amount - sum(rest) for amount, *rest in zip(first, *others, strict=True)]


def wealth(state, seat):
    base = state.board.bases[seat]
    return [*base.stock, -base.reserve - base.owed, base.cards + len(base.items)]


class Trial:
    """Moves of one turn, with all that follows unasked. Later questions and the harvest are left out."""

    def __init__(self, state, seat, moves):
        self.state, self.events, self.asked = state.copy(), [], []
        board = self.state.board
        for move in moves:
            (tasks if board.tasks else turns).apply(self.state, move, self.events)
            while board.tasks and tasks.resolve_next(self.state, self.events):
                pass
        while board.tasks:
            effect = board.tasks[0].effect
            if effect.op == "lose" and self.state.screens[seat].hand:
                tasks.apply(self.state, Move("discard", self.state.screens[seat].hand[:1]), [])
            else:
                self.asked.append(effect.op)
                board.tasks = board.tasks[1:]
            while board.tasks and tasks.resolve_next(self.state, self.events):
                pass
        self.base, self.change = board.bases[seat], less(wealth(self.state, seat), wealth(state, seat))
        before, after = (scoring.breakdown(each, seat) for each in (state.board, board))
        self.points = {source: after[source] - before[source] for source in after}


def checks(state, seat):
    """Each is (kind, the words, what they promise, what happens)."""
    view, moves = GAME.view(state, seat), GAME.moves(state, seat)
    for _, marked in menus(GAME, view, moves, 200):
        prompt = spelt(marked)
        yield from _prompt(state, seat, prompt)
        for group in prompt.groups:
            yield from _group(state, seat, group)
            for choice in group.choices:
                words = f"{prompt.question} | {choice.label} | {choice.hint}"
                for kind, promised, done in _choice(state, seat, prompt, group, choice):
                    yield kind, words, promised, done


def _holding(state, seat):
    """At the Market, from the text form."""
    return re.search(r"You would then hold .*", recited(state, seat)["Your things"])[0]


def _prompt(state, seat, prompt):
    board, screen = state.board, state.screens[seat]
    if "Forecast" in prompt.detail:
        yield (
            "forecast",
            prompt.detail,
            said("harvest: {}", prompt.detail),
            _harvest(state, seat, screen.farm_dice),
        )
    if screen.trades:
        held = [*Trial(state, seat, [turns.DONE]).base.stock, 0, 0]
        yield "holding", prompt.detail, said("(?:hold|gain) {}", _holding(state, seat), prompt.detail), held
    if board.phase == "draft":
        chosen = [PARTS.cards[card].name for card in (screen.leader, *screen.hand, *screen.picks) if card]
        yield "chosen", prompt.detail, chosen, [name for name in chosen if name in prompt.detail]
    if re.match(r"Send your \d.* where", prompt.question):
        reasons = " ".join(re.findall(r"(?:^|\. )([^.:]+):", "".join(each.missing for each in prompt.groups)))
        open_places = {move.subject for move in GAME.moves(state, seat) if move.verb == "send"}
        named = {place for place in PLACES if place_name(PARTS, place) in reasons}
        yield "not now", reasons, named, set(PLACES) - open_places


def _group(state, seat, group):
    for picks in islice(combinations(group.choices, group.exactly), 10 * (group.exactly > 1)):
        text = ";".join(choice.play for choice in picks)
        try:
            yield "several answers", text, None, shortcuts.play(GAME, state, seat, text).stopped
        except IllegalMove as refusal:
            yield "several answers", text, None, refusal
    if "choose last" in group.note or "Rival moves next" in group.note:
        text = ";".join(choice.play for choice in group.choices[: group.exactly or 1])
        # Nobody knows who has chosen already, so a note must hold where nobody has.
        played = shortcuts.play(GAME, GAME.redeal(state, seat, 0), seat, text)
        outcomes = [outcome for _, outcome in played.steps]
        if "choose last" not in group.note:
            yield "note", group.note, state.board.round, played.state.board.rival.round
        elif state.board.phase != "plan":
            yield "note", group.note, True, all(outcome.undoable for outcome in outcomes)
    if "more than you hold" in group.note:
        offered = {choice.play.split()[2] for choice in group.choices} | set(state.board.negotiated)
        prices = (each.pay for each in PARTS.spaces[state.board.size].values() if each.id not in offered)
        held = state.board.bases[seat].stock
        if not any(effect.op == "surcharge" for effect in PARTS.events[state.board.events[-1]].effects):
            yield "note", group.note, True, all(min(less(held, price)) < 0 for price in prices)


def _choice(state, seat, prompt, group, choice):
    if not choice.play:
        yield from _opener(state, seat, prompt, choice)
        return
    played = shortcuts.play(GAME, state, seat, choice.play)
    moves = [move for move, _ in played.steps]
    verb = moves[0].verb
    if verb == "garage":
        yield from _garage(state, seat, prompt, choice)
    elif verb == "farm" and choice.menu != "hand":
        screen = state.screens[seat].copy()
        for move in moves:
            assignment.apply(state.board, screen, move)
        crop = less(_harvest(state, seat, screen.farm_dice), _harvest(state, seat, ()))
        yield "farm yield", said("^{}", choice.label), crop
    elif verb == "trade":
        after = state.copy()
        for move in moves:
            if move != turns.DONE:
                GAME.apply(after, seat, move)
        change = less(said("hold {}", _holding(after, seat)), said("hold {}", _holding(state, seat)))
        yield "trade", less(said("→{}", choice.label), said("^{}→", choice.label)), change
        yield "last trade", turns.DONE in moves, _trades_left(after, seat) is None
    elif verb == "send" and moves[0].subject == "market":
        yield "trades", _trades_left(played.state, seat), _most_trades(state, seat, moves[0])
    elif verb == "send":
        yield from _launch(state, seat, prompt, choice, moves)
    elif state.board.tasks or verb in ("skip", "stop"):
        yield from _answer(state, seat, prompt, choice, moves)


def _trades_left(state, seat):
    return number(r"make (\d)", GAME.words.prompt(GAME.view(state, seat), GAME.moves(state, seat)).question)


def _launch(state, seat, prompt, choice, moves):
    trial, place, label, hint = Trial(state, seat, moves), moves[0].subject, choice.label, choice.hint
    # A tile's price and an item's may have been named a tap earlier, which `_opener` checks.
    if not label.startswith("Garage"):
        # A tile's hint tells of its own power.
        extras = "" if moves[1:] else re.sub(f"{GOODS} now", r"also \1", hint)
        extras = re.sub(f"{GOODS} each harvest", "", extras)
        shared = prompt.detail.partition("Any visit")[2]
        gains = said("(?:^|: |gain |also ){}", label, extras, shared)
        price = said("(?:for|^pay) {}", prompt.question if place in ("depository", "control") else label)
        change = less(trial.change, _rewards(trial)) if moves[1:] else trial.change
        yield f"goods at {place}", less(gains, price, said("Fee: {}", prompt.question, prompt.detail)), change
    if place == "negotiation":
        yield "points", number(r"(\d+) point", label), trial.points["clans"]
        on_track = "".join(re.findall(rf"{label.partition(':')[0]} brings[^.]*", prompt.detail))
        told = [prompt.detail.count("advancement"), on_track.count("setback")]
        yield "incidents", told, [trial.asked.count(kind) for kind in ("advancement", "setback")]
    if place == "depository":
        item = trial.base.items[-1]
        if all(effect.op != "score" for effect in PARTS.items[item].effects):
            points = scoring.item_points(trial.state.board, seat, item)
            yield "points", number(r"^(\d+) point", prompt.detail), points
        if re.search(r"point.*\. (Take|Move)", prompt.detail):
            yield "item's effect", "do nothing" not in prompt.detail, bool(trial.asked)
    if moves[1:]:
        yield (
            "points",
            number(r"^(\d+) point", _tile_hint(prompt, label) if place == "laboratory" else prompt.detail),
            trial.points["tiles"],
        )
    if place == "control":
        yield from _step(state, seat, choice, trial)
    if value := number(r"as a (\d)", label):
        yield "value", value, trial.events[0].data["value"]


def _tile_hint(prompt, label):
    """A tile is described at its first price."""
    name = label.partition(", for")[0]
    return next(each.hint for each in prompt.groups[0].choices if each.label.startswith(f"{name}, for"))


def _rewards(trial):
    gains = [event.data["get"] for event in trial.events if event.kind == "gain"]
    return [sum(each) for each in zip(NOTHING, *gains, strict=True)]


def _step(state, seat, choice, trial):
    went = PARTS.neighbours[state.board.bases[seat].hex].index(trial.base.hex) + 1
    yield "direction", re.search(r"(north|south)(-\w+)?", choice.label.lower())[0], direction(PARTS, went)
    yield (
        "hex",
        said("{} each harvest", choice.hint),
        list(planet.yield_of(trial.state.board, trial.base.hex)),
    )


def _answer(state, seat, prompt, choice, moves):
    """The answer to a task, which is tried without the tasks behind it; or the cantina."""
    state = state.copy()
    state.board.tasks = state.board.tasks[:1]
    trial, verb, label, hint = Trial(state, seat, moves), moves[0].verb, choice.label, choice.hint
    if verb in ("skip", "stop", "clan", "advance", "suffer"):
        text = (
            prompt.question if verb == "clan" else hint if "you would" in hint or "nothing" in hint else label
        )
        yield verb, less(said("(?:gain|Cantina:) {}", text), said("(?:pay|lose|only) {}", text)), trial.change
        if verb in ("advance", "suffer"):
            yield "no effect", "nothing" in hint, not (any(trial.change) or trial.asked)
    elif verb == "step":
        yield "step", said("{} now", hint), trial.change
        yield from _step(state, seat, choice, trial)
    elif verb == "play":
        yield "play", less(NOTHING, said("points? for {}", hint)), trial.change
    elif verb == "take":
        yield (
            "points",
            number(r"^(\d+) point", hint) or number(r"^(\d+) point", prompt.detail),
            trial.points["tiles"],
        )


def _opener(state, seat, prompt, choice):
    """A choice that opens a menu sums up what lies behind it."""
    if state.board.phase != "action" or state.board.tasks or choice.label.startswith("As a"):
        return
    if choice.menu == "cantina":
        return
    place, *rest = choice.menu.split()
    hint = gist(state, place, seat)
    moves = [move for move in GAME.moves(state, seat) if move.subject == place]
    trials = [Trial(state, seat, [move]) for move in moves if place != "market" and not rest]
    launches = [trial.events[0].data for trial in trials]
    if rest:
        last = GAME.words.prompt(GAME.view(state, seat), GAME.moves(state, seat), choice.menu).groups[0]
        trial = Trial(state, seat, map(Move.parse, last.choices[0].play.split(";")))
        yield (
            "price",
            said("for {}", choice.hint.partition(".")[0] if place == "depository" else choice.label),
            less(_rewards(trial), trial.change, said("Fee: {}", prompt.question, prompt.detail)),
        )
    elif place == "negotiation":
        best = max(trial.points["clans"] for trial in trials)
        price = next(
            each["price"]
            for each, trial in zip(launches, trials, strict=True)
            if trial.points["clans"] == best
        )
        yield "best space", (number(r"best (\d+)", hint), said("for {}", hint)), (best, [*price, 0, 0])
        yield "dice kept", number(r"keep (\d+)", hint), trials[0].base.dice
        behind = GAME.words.prompt(GAME.view(state, seat), GAME.moves(state, seat), choice.menu)
        yield "dice kept", number(r"keep (\d+)", behind.detail), trials[0].base.dice
    elif place in ("foundry", "laboratory"):
        fees = said("Fee: {}", prompt.question, prompt.detail)[ALGAE] + said("fee of {}", hint)[ALGAE]
        yield "fees", fees, launches[0]["fee"]
    elif place in ("academy", "mining", "hq", "control"):
        gains = [(each["value"], _rewards(trial)) for each, trial in zip(launches, trials, strict=True)]
        usual = [gain for value, gain in gains if value == launches[0]["value"]]
        more = any(all(max(less(gain, each)) > 0 for each in usual) for _, gain in gains)
        yield "more by adjusting", "more by adjusting" in hint, more


def _garage(state, seat, prompt, choice):
    """The die is launched from that garage, with plenty to pay with and every space free."""
    state, value = state.copy(), int(choice.label)
    hint = use(state, value, seat)
    board, base = state.board, state.board.bases[seat]
    base.garages, base.gone = (*state.screens[seat].garages, value), len(state.screens[seat].garages)
    board.phase, board.turn, base.stock = "action", seat, PLENTY
    legal = GAME.moves(state, seat)
    yield "fee", number(r"fee (\d)", prompt.question) or 0, -Trial(state, seat, [Move("skip")]).change[ALGAE]
    yield "mines", "mines" in hint, Move("send", ("mining",)) in legal
    if "mines" in hint:
        trial = Trial(state, seat, [Move("send", ("mining",))])
        deal = trial.events[1].data["get"], [*trial.events[0].data["price"], 0, 0]
        yield "mining deal", (said("mines {}", hint), said("for {}", hint)), deal
    yield "drives", "drives" in hint, Move("send", ("control",)) in legal
    if space := next((move for move in legal if move.subject == "negotiation"), None):
        yield "incidents", "advancement" in hint, "advancement" in Trial(state, seat, [space]).asked


def _most_trades(state, seat, move):
    state = state.copy()
    state.board.bases[seat].stock = PLENTY
    GAME.apply(state, seat, move)
    while (trade := GAME.moves(state, seat)[0]).verb == "trade":
        GAME.apply(state, seat, trade)
    return len(state.screens[seat].trades)


def _harvest(state, seat, farm_dice):
    """As the first to harvest, since others could take the last cards."""
    state, events = state.copy(), []
    state.board.bases[seat].farm_dice, state.board.start = farm_dice, seat
    harvest.harvest(state, events)
    return events[0].data["get"]


def short_of_supplies(state, seat, left):
    """With so many dice in reserve and cards to draw, which computer games seldom come to."""
    state = state.copy()
    board, other = state.board, (seat + 1) % len(state.screens)
    board.bases[seat].reserve = left
    if other != seat:
        cards = state.deck + state.discards
        state.deck, state.discards = cards[:left], ()
        supply.set_hand(state, other, state.screens[other].hand + cards[left:])
    return state
