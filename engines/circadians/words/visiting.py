"""The prompts for what a die does at one place. A menu names a value, and an item or a launch and a tile."""

from dataclasses import replace

from engines.circadians.components.effects import Instant
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import negotiation, perks, tasks
from engines.circadians.rules.goods import FREE
from engines.circadians.words import marking
from engines.circadians.words.focus import Focus
from engines.circadians.words.prompter import CircadiansPrompter, rewards_text
from engines.circadians.words.things import card_text, direction, goods, power, the
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, clip, count, series
from engines.core.words.prompts import LONGEST_LABEL
from engines.core.words.symbols import beside

TRACK_EMOJI = {"green": "🟢", "yellow": "🟡", "red": "🔴"}
BUTTONS = 6
AT_A_GLANCE = 6  # with more ways to go to a place than this, one value's are shown at a time


def at_place(ask: CircadiansPrompter, place: str, moves: list[Move], menu: list[str]) -> Prompt:
    values = list(dict.fromkeys(ask.launches[move].value for move in moves))
    value = next((value for value in values if [str(value)] == menu[:1]), values[0])
    here, others, focus = f"{place} {value}", [], Focus(place)
    if len(moves) > AT_A_GLANCE or place not in ("market", "academy", "control", "mining", "hq"):
        moves = [move for move in moves if ask.launches[move].value == value]
        focus = Focus(place, value)
        turned = tuple(
            Choice(f"As a {each}", menu=f"{place} {each}", emoji="🎲", symbol=marking.face_key(each))
            for each in sorted(values)
            if each != value
        )
        others = [Group("Or adjust the die", turned)] if turned else []
    launch = ask.launches[moves[0]]
    facts = [f"Fee: {launch.pad.fee} algae."] if launch.pad.fee else []
    if place in ("depository", "negotiation"):
        facts.append(f"This die stays for good: you keep {count(ask.dice_kept, 'die', 'dice')}.")
    if any(extra := perks.of_event(ask.board).price(place, FREE)):
        facts.append(f"Prices include {goods(extra)} for {ask.parts.events[ask.board.events[-1]].name}.")
    effect = ask.effect_of(launch)
    if place == "depository":
        chosen = [move for move in moves if list(move.args[1:2]) == menu[1:]]
        if len({ask.launches[move].item for move in moves}) == 1:
            rows = _rows(ask, moves, " ".join(facts), "")
            return replace(rows, groups=(*rows.groups, *others))
        if chosen:
            return _rows(ask, chosen, " ".join(facts), here)
        question, group = f"Which item, with the {marking.face(value)}?", _items(ask, moves, here)
    elif place == "negotiation":
        question, group = f"Which space does the {marking.face(value)} take?", _spaces(ask, moves)
        facts += _incidents(ask, moves)
    elif all(
        (each := ask.effect_of(ask.launches[move])) and each.op.startswith("take") and each == effect
        for move in moves
    ):
        for number, move in enumerate(moves):
            if menu[1:2] == [str(number)] and menu[2:] and menu[2] in ask.board.offer[UPGRADE]:
                return garages(ask, menu[2], (move,), here)
        question, group = "Which tile do you buy, and with what?", _tiles(ask, moves, here)
    else:
        question, choices = f"What do you do at {the(ask.parts, place)}?", ask.choices(moves)
        if all(map(ask.steers, moves)):
            question, choices = _steps(ask, moves)
            facts.append(ask.harvest_now())
        group = Group("", tuple(_with_symbol(ask, *each) for each in zip(moves, choices, strict=True)))
        gains = (ask.effect_of(ask.launches[move]) for move in moves)
        if place == "hq" and not ask.is_last_round:
            facts.append("The die acts first next round.")
        if any(each and each.op == "gain" and each.get.card for each in gains):
            facts.append("Cards are items, to play at the Depository.")
    return Prompt(question, (group, *others), " ".join(facts), back="", focus=focus)


def _steps(ask: CircadiansPrompter, moves: list[Move]) -> tuple[str, tuple[Choice, ...]]:
    """The question has the price, so that it is not taken for what a hex yields."""
    price, *others = dict.fromkeys(ask.launches[move].price for move in moves)
    if others:
        return "Where does your harvester go?", ask.choices(moves)
    lead = "after the step: " if len(moves) == 1 else ""
    choices = tuple(
        ask.choice(
            move, label=f"Go {direction(ask.parts, ask.launches[move].value)}", hint=lead + ask.hint(move)
        )
        for move in moves
    )
    return f"Pay {goods(price)} to move your harvester?" if any(price) else "Move your harvester?", choices


def _with_symbol(ask: CircadiansPrompter, move: Move, choice: Choice) -> Choice:
    """Of the die that steers, or else of what is gained."""
    launch = ask.launches[move]
    effect = ask.effect_of(launch)
    if ask.steers(move):
        return replace(choice, symbol=marking.face_key(launch.value))
    return replace(choice, symbol=marking.key_of(effect)) if effect else choice


def _incidents(ask: CircadiansPrompter, moves: list[Move]) -> list[str]:
    """What the die would bring about. That depends on the track, and not on the space."""
    spaces, value = ask.parts.spaces[ask.board.size], ask.launches[moves[0]].value
    facts = ["It earns an advancement."] if negotiation.is_first(ask.board, value) else []
    for track in dict.fromkeys(spaces[ask.launches[move].spot].track for move in moves):
        causes = [
            f"a {marker.split()[1]} setback" for marker in negotiation.setbacks(ask.board, track, value)
        ]
        if causes:
            facts.append(f"{beside(track, capital(track))} brings {series(causes)}.")
    return facts


def _spaces(ask: CircadiansPrompter, moves: list[Move]) -> Group:
    spaces = ask.parts.spaces[ask.board.size]
    dearer = len(moves) < len(spaces) - len(ask.board.negotiated)
    choices = []
    for move in sorted(moves, key=lambda move: -spaces[ask.launches[move].spot].vp):
        launch = ask.launches[move]
        track = spaces[launch.spot].track
        # A list is seen without the text above it.
        hint = capital(ask.hint(move)) if len(moves) > BUTTONS else rewards_text(ask.rewards(launch))
        choices.append(replace(ask.choice(move, hint=hint, emoji=TRACK_EMOJI[track]), symbol=track))
    note = "The others cost more than you hold."
    if ask.launches[moves[0]].pad.fee:
        note = "The others cost more than you have left after the fee."
    return Group.answering("Choose a space", choices, BUTTONS, note if dearer else "")


def _items(ask: CircadiansPrompter, moves: list[Move], here: str) -> Group:
    prices = {ask.launches[move].item: ask.launches[move].price for move in moves}
    choices = []
    for item, price in prices.items():
        # A list hides the picture, so its hints give the points too.
        about = _worth(ask, item) if len(prices) > BUTTONS else _does(ask, item)
        hint = ". ".join(filter(None, [f"For {goods(price, '+')}", about]))
        choices.append(Choice(ask.parts.items[item].name, menu=f"{here} {item}", hint=hint))
    dearer = [ask.parts.items[item].name for item in ask.view.screen.hand if item not in prices]
    return Group.answering("Choose an item", choices, BUTTONS, f"Too dear: {series(dearer)}." * bool(dearer))


def _worth(ask: CircadiansPrompter, item: str) -> str:
    return ". ".join(filter(None, [count(ask.parts.items[item].vp, "point"), _does(ask, item)]))


def _does(ask: CircadiansPrompter, item: str) -> str:
    facts = [power(ask.parts, item)]
    deeds = [effect for effect in ask.parts.items[item].effects if isinstance(effect, Instant)]
    # A gain or a loss can still happen in part.
    if deeds and not any(
        deed.op in ("gain", "lose") or tasks.possible(ask.board, ask.view.me, deed) for deed in deeds
    ):
        facts.append("That would do nothing now")
    return ". ".join(filter(None, facts))


def _rows(ask: CircadiansPrompter, moves: list[Move], detail: str, back: str) -> Prompt:
    launch = ask.launches[moves[0]]
    labels = (
        clip(f"Row {ask.launches[move].spot.upper()}: {ask.hint(move)}", LONGEST_LABEL) for move in moves
    )
    rows = tuple(ask.choice(move, label=label, hint="") for move, label in zip(moves, labels, strict=True))
    which = ": which row" * (len(moves) > 1)
    question = f"Play {ask.parts.items[launch.item].name} for {goods(launch.price)}{which}?"
    detail = f"{_worth(ask, launch.item)}. {detail}"
    focus = Focus("depository", launch.value, launch.item)
    return Prompt(question, (Group("", rows),), detail, back=back, focus=focus)


def _tiles(ask: CircadiansPrompter, moves: list[Move], here: str) -> Group:
    effect = ask.effect_of(ask.launches[moves[0]])
    kind, choices = FARM if effect and effect.op == "take_farm" else UPGRADE, []
    for tile in filter(None, ask.board.offer[kind]):
        for number, move in enumerate(moves):
            label = f"{ask.offered(tile)}, for {goods(ask.launches[move].price, '+')}"
            # Said once for each tile, since buttons' hints stand together.
            hint = "" if number else card_text(ask.parts, tile)
            if kind == FARM:
                choices.append(ask.choice(move, Move("take", (tile,)), label=label, hint=hint))
            else:
                choices.append(Choice(label, menu=f"{here} {number} {tile}", hint=hint))
    return Group.answering("Choose a tile", choices, BUTTONS)


def garages(ask: CircadiansPrompter, tile: str, first: tuple[Move, ...], back: str) -> Prompt:
    """`first` is the launch that buys the upgrade, if it is still to be made."""
    base, choices = ask.view.base, []
    for at in (at for at, fitted in enumerate(base.upgrades) if not fitted):
        waiting = base.gone + (bool(first) and not ask.board.early) <= at < len(base.garages)
        hint = f"your {marking.face(base.garages[at])} waits there" if waiting else ""
        choices.append(ask.choice(*first, Move("take", (tile, at + 1)), label=f"Garage {at + 1}", hint=hint))
    detail = f"{card_text(ask.parts, tile)}. It works only for the die in its garage."
    question = f"Which garage gets the {ask.parts.tiles[tile].name}?"
    focus = Focus(first[0].subject if first else "foundry", card=tile)
    return Prompt(question, (Group("", tuple(choices)),), detail, back=back, focus=focus)
