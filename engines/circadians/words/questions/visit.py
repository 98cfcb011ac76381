"""The prompts for what a die does at one place. A menu names a value, and an item or a launch and a tile."""

from dataclasses import replace

from engines.circadians.components.effects import Instant
from engines.circadians.components.goods import DIE, FREE
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import perks, tasks
from engines.circadians.words import labels, symbols
from engines.circadians.words.amounts import algae, amount_of, goods, points, summed
from engines.circadians.words.descriptions import card_text, power
from engines.circadians.words.focus import CircadiansFocus
from engines.circadians.words.joining import closed, open_ended
from engines.circadians.words.names import COLOURS, card_name, direction, venue
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, _, pgettext
from engines.core.words.phrases import all_of, capital, clip, semicolons, sentences
from engines.core.words.prompts import LONGEST_LABEL
from engines.core.words.symbols import beside, shown

TRACK_EMOJI = {"green": "🟢", "yellow": "🟡", "red": "🔴"}
SETBACKS = {"pair": N_("a pair setback"), "sum": N_("a sum setback")}
BUTTONS = 6
AT_A_GLANCE = 6  # with more ways to go to a place than this, one value's are shown at a time


def prompt(ask: CircadiansPrompter, place: str, moves: list[Move], menu: list[str]) -> Prompt:
    """`moves` are the launches to this place, and `menu` is the words of the menu after its name."""
    values = list(dict.fromkeys(ask.launches[move].value for move in moves))
    value = next((value for value in values if [str(value)] == menu[:1]), values[0])
    here, adjusting, focus = f"{place} {value}", [], CircadiansFocus(place)
    if len(moves) > AT_A_GLANCE or place not in ("market", "academy", "control", "mining", "hq"):
        moves = [move for move in moves if ask.launches[move].value == value]
        adjusting, focus = _adjusting(place, sorted(set(values) - {value})), CircadiansFocus(place, value)
    facts, die = _costs(ask, moves[0]), symbols.face(value)
    if place == "depository":
        if len({ask.launches[move].item for move in moves}) == 1:
            rows = _rows(ask, moves, facts, "")
            return replace(rows, groups=(*rows.groups, *adjusting))
        if chosen := [move for move in moves if list(move.args[1:2]) == menu[1:]]:
            return _rows(ask, chosen, facts, here)
        question, group = _("Which item, with the {die}?", die=die), _items(ask, moves, here)
    elif place == "negotiation":
        question, group = _("Which space does the {die} take?", die=die), _spaces(ask, moves)
        facts += _incidents(ask, moves)
    elif _sells_one_kind_of_tile(ask, moves):
        for number, move in enumerate(moves):
            if menu[1:2] == [str(number)] and menu[2:] and menu[2] in ask.board.offer[UPGRADE]:
                return garages(ask, menu[2], (move,), here)
        question, group = _("Which tile do you buy, and with what?"), _tiles(ask, moves, here)
    else:
        question, group = _options(ask, place, moves)
        facts += _option_facts(ask, place, moves)
    return Prompt(question, (group, *adjusting), sentences(*facts), back="", focus=focus)


def _adjusting(place: str, values: list[int]) -> list[Group]:
    """A button for each other value that the die can be made."""
    choices = tuple(
        Choice(
            pgettext("a button that adjusts a die", "As a {value}", value=value),
            menu=f"{place} {value}",
            emoji="🎲",
            symbol=symbols.face_key(value),
        )
        for value in values
    )
    return [Group(_("Or adjust the die"), choices)] if choices else []


def _costs(ask: CircadiansPrompter, move: Move) -> list[str]:
    """What going there costs, whatever is chosen."""
    facts = []
    if fee := ask.launches[move].pad.fee:
        facts.append(_("Fee: {fee}.", fee=algae(fee)))
    if move.subject in ("depository", "negotiation"):
        facts.append(_("This die stays for good: you keep {dice}.", dice=amount_of(DIE, ask.dice_kept)))
    if any(extra := perks.of_event(ask.board).price(move.subject, FREE)):
        event = card_name(ask.parts, ask.board.events[-1])
        facts.append(_("Prices include {goods} for {event}.", goods=goods(extra), event=event))
    return facts


def _options(ask: CircadiansPrompter, place: str, moves: list[Move]) -> tuple[str, Group]:
    """The question and the buttons at a place that asks nothing further."""
    if all(map(ask.steers, moves)):
        question, choices = _steps(ask, moves)
    else:
        question = _("What do you do at {place}?", place=venue(ask.parts, place))
        choices = ask.choices(moves)
    marked = (replace(choice, symbol=_symbol(ask, move)) for move, choice in zip(moves, choices, strict=True))
    return question, Group("", tuple(marked))


def _option_facts(ask: CircadiansPrompter, place: str, moves: list[Move]) -> list[str]:
    facts = []
    if all(map(ask.steers, moves)):
        facts.append(ask.harvest_now())
    if place == "hq" and not ask.is_last_round:
        facts.append(_("The die acts first next round."))
    if any(effect and effect.op == "gain" and effect.get.card for effect in map(ask.effect_of, moves)):
        facts.append(_("Cards are items, to play at the Depository."))
    return facts


def _steps(ask: CircadiansPrompter, moves: list[Move]) -> tuple[str, tuple[Choice, ...]]:
    """The harvester's steps. The question has the price, so that it is not taken for what a hex yields."""
    price, *others = dict.fromkeys(ask.launches[move].price for move in moves)
    if others:
        return _("Where does your harvester go?"), ask.choices(moves)
    choices = []
    for move in moves:
        label = _("Go {direction}", direction=direction(ask.parts, ask.launches[move].value))
        hint = _("after the step: {result}", result=ask.hint(move)) if len(moves) == 1 else ask.hint(move)
        choices.append(ask.choice(move, label=label, hint=hint))
    if any(price):
        return _("Pay {price} to move your harvester?", price=goods(price)), tuple(choices)
    return _("Move your harvester?"), tuple(choices)


def _symbol(ask: CircadiansPrompter, move: Move) -> str:
    """The key of the die that steers, or else of what is gained."""
    if ask.steers(move):
        return symbols.face_key(ask.launches[move].value)
    effect = ask.effect_of(move)
    return symbols.key_of(effect) if effect else ""


def _incidents(ask: CircadiansPrompter, moves: list[Move]) -> list[str]:
    """What the die would bring about. That depends on the track, and not on the space."""
    spaces = ask.parts.spaces[ask.board.size]
    facts = [_("It earns an advancement.")] if ask.launch_deal(moves[0]).advancement else []
    by_track = {spaces[ask.launches[move].spot].track: ask.launch_deal(move).setbacks for move in moves}
    for track, causes in by_track.items():
        if causes:
            colour, setbacks = (
                beside(track, capital(COLOURS[track]())),
                all_of(SETBACKS[each]() for each in causes),
            )
            facts.append(_("{track} brings {setbacks}.", track=colour, setbacks=setbacks))
    return facts


def _spaces(ask: CircadiansPrompter, moves: list[Move]) -> Group:
    spaces, choices = ask.parts.spaces[ask.board.size], []
    for move in sorted(moves, key=lambda move: -spaces[ask.launches[move].spot].vp):
        track = spaces[ask.launches[move].spot].track
        if len(moves) > BUTTONS:
            hint = capital(ask.hint(move))  # a list is seen without the text above it
        else:
            hint = semicolons(labels.reward_hints(ask.parts, ask.launch_deal(move).rewards))
        choices.append(replace(ask.choice(move, hint=hint, emoji=TRACK_EMOJI[track]), symbol=track))
    if len(moves) >= len(spaces) - len(ask.board.negotiated):
        note = ""
    elif ask.launches[moves[0]].pad.fee:
        note = _("The others cost more than you have left after the fee.")
    else:
        note = _("The others cost more than you hold.")
    return Group.answering(_("Choose a space"), choices, BUTTONS, note)


def _items(ask: CircadiansPrompter, moves: list[Move], here: str) -> Group:
    prices = {ask.launches[move].item: ask.launches[move].price for move in moves}
    choices = []
    for item, price in prices.items():
        # A list hides the picture, so its hints give the points too.
        worth = points(ask.parts.items[item].vp) if len(prices) > BUTTONS else ""
        hint = open_ended(pgettext("a price", "For {price}", price=summed(price)), worth, _does(ask, item))
        choices.append(Choice(card_name(ask.parts, item), menu=f"{here} {item}", hint=hint))
    dearer = [card_name(ask.parts, item) for item in ask.view.screen.hand if item not in prices]
    note = _("Too dear: {items}.", items=all_of(dearer)) if dearer else ""
    return Group.answering(_("Choose an item"), choices, BUTTONS, note)


def _does(ask: CircadiansPrompter, item: str) -> str:
    """An item's power, with a warning if it would come to nothing."""
    instants = [effect for effect in ask.parts.items[item].effects if isinstance(effect, Instant)]
    # A gain or a loss can still happen in part.
    works = (each.op in ("gain", "lose") or tasks.possible(ask.board, ask.view.me, each) for each in instants)
    warning = _("That would do nothing now") if instants and not any(works) else ""
    return open_ended(power(ask.parts, item), warning)


def _rows(ask: CircadiansPrompter, moves: list[Move], facts: list[str], back: str) -> Prompt:
    """Asks in which row of the Depository one item is played."""
    launch, rows = ask.launches[moves[0]], []
    for move in moves:
        label = _("Row {row}: {reward}", row=ask.launches[move].spot.upper(), reward=ask.hint(move))
        rows.append(ask.choice(move, label=clip(shown(label), LONGEST_LABEL), hint=""))
    item, price = card_name(ask.parts, launch.item), goods(launch.price)
    if len(moves) > 1:
        question = _("Play {item} for {price}: which row?", item=item, price=price)
    else:
        question = _("Play {item} for {price}?", item=item, price=price)
    detail = sentences(closed(points(ask.parts.items[launch.item].vp), _does(ask, launch.item)), *facts)
    focus = CircadiansFocus("depository", launch.value, launch.item)
    return Prompt(question, (Group("", tuple(rows)),), detail, back=back, focus=focus)


def _sells_one_kind_of_tile(ask: CircadiansPrompter, moves: list[Move]) -> bool:
    ops = {effect.op if effect else "" for effect in map(ask.effect_of, moves)}
    return ops in ({"take_farm"}, {"take_upgrade"})


def _tiles(ask: CircadiansPrompter, moves: list[Move], here: str) -> Group:
    effect, choices = ask.effect_of(moves[0]), []
    kind = FARM if effect and effect.op == "take_farm" else UPGRADE
    for tile in filter(None, ask.board.offer[kind]):
        for number, move in enumerate(moves):
            label = _("{tile}, for {price}", tile=ask.offered(tile), price=summed(ask.launches[move].price))
            # Said once for each tile, since buttons' hints stand together.
            hint = "" if number else card_text(ask.parts, tile)
            if kind == FARM:
                choices.append(ask.choice(move, Move("take", (tile,)), label=label, hint=hint))
            else:
                choices.append(Choice(label, menu=f"{here} {number} {tile}", hint=hint))
    return Group.answering(_("Choose a tile"), choices, BUTTONS)


def garages(ask: CircadiansPrompter, tile: str, first: tuple[Move, ...], back: str) -> Prompt:
    """Asks which garage gets an upgrade. `first` is the launch that buys it, if that is still to be made."""
    base, choices = ask.view.base, []
    first_waiting = base.gone + 1 if first and not ask.board.early else base.gone
    for at, fitted in enumerate(base.upgrades):
        if fitted:
            continue
        hint = ""
        if first_waiting <= at < len(base.garages):
            hint = _("your {die} waits there", die=symbols.face(base.garages[at]))
        label = _("Garage {garage}", garage=at + 1)
        choices.append(ask.choice(*first, Move("take", (tile, at + 1)), label=label, hint=hint))
    detail = sentences(closed(card_text(ask.parts, tile)), _("It works only for the die in its garage."))
    question = _("Which garage gets the {tile}?", tile=card_name(ask.parts, tile))
    focus = CircadiansFocus(first[0].subject if first else "foundry", card=tile)
    return Prompt(question, (Group("", tuple(choices)),), detail, back=back, focus=focus)
