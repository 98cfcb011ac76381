"""The prompt for where the die that is up goes."""

from dataclasses import replace

from engines.circadians.components.goods import ALGAE
from engines.circadians.components.parts import PLACES
from engines.circadians.planning.terms import VisitReward
from engines.circadians.rules import launches
from engines.circadians.rules.obstacles import LaunchObstacle, obstacle
from engines.circadians.words import labels, symbols
from engines.circadians.words.amounts import algae, goods
from engines.circadians.words.names import place_name
from engines.circadians.words.prompter import CircadiansPrompter, total
from engines.circadians.words.questions import market, visit
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, NP_, Translatable, _
from engines.core.words.phrases import all_of, labelled, semicolons, sentences
from engines.core.words.prompts import not_now
from engines.core.words.symbols import shown

EMOJI = dict(zip(PLACES, ("🛠️", "🧪", "⚖️", "🎓", "🧭", "⛏️", "🏛️", "📦", "🤝"), strict=True))
# With no more ways to go there than this, each has a button, unless it needs the map.
AT_ONE_TAP = {"market": 1, "academy": 1, "control": 1, "mining": 1, "hq": 2}
CANTINA = "cantina"  # its menu
IN_A_ROW, HALF_WIDTH = 5, 16  # buttons; and the characters of a label that can stand beside another
TOO_DEAR = NP_("why a die cannot go to a place", "too dear")
BRIEF_REASONS = {
    LaunchObstacle.FEE: N_("you cannot pay the garage's fee"),
    LaunchObstacle.BOTH_FEES: N_("you cannot pay both garages' fees"),
    LaunchObstacle.CLOSED: NP_("why a die cannot go to a place", "closed"),
    LaunchObstacle.FULL: NP_("why a die cannot go to a place", "full"),
    LaunchObstacle.NO_SPACE_FOR_VALUE: N_("no space for this value"),
    LaunchObstacle.PRICE: TOO_DEAR,
    LaunchObstacle.PRICE_OF_SPACES: TOO_DEAR,
    LaunchObstacle.PRICE_OF_ITEMS: N_("your items are too dear"),
    LaunchObstacle.NO_ITEM: N_("no item in hand"),
    LaunchObstacle.CAME_FROM_THERE: NP_("why a die cannot go to a place", "it came from there"),
    LaunchObstacle.NO_PAIR: N_("needs two equal dice in a row"),
    LaunchObstacle.HARVESTER_STUCK: N_("your harvester cannot move any more"),
    LaunchObstacle.WAY_BARRED: N_("that way is barred"),
    LaunchObstacle.NO_ROOM_FOR_FARM: N_("your base has no room for another farm"),
    LaunchObstacle.NO_ROOM_FOR_UPGRADE: N_("your base has no room for another upgrade"),
    LaunchObstacle.NO_TILE: N_("no tile is left"),
    LaunchObstacle.NOTHING_TO_GAIN: N_("there is nothing left for you to gain"),
    LaunchObstacle.NO_SPARE_DICE: N_("your reserve of dice is empty"),
}


def prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    if ask.view.screen.market:
        return market.prompt(ask).teaching("market")
    if menu == CANTINA:
        question = _("Send your {die} to the cantina?", die=symbols.face(launches.pad(ask.board).rolled[0]))
        detail = _("Skip sends this die. Stop sends every die left in your garages, with no fee.")
        return Prompt(question, (Group("", _cantina(ask)),), detail, back="")
    place, *rest = menu.split() or [""]
    moves = [move for move, launch in ask.launches.items() if launch.place == place]
    if not moves:
        return _places(ask)
    items = dict.fromkeys(filter(None, (ask.launches[move].item for move in moves)))
    return visit.prompt(ask, place, moves, rest).teaching(place, *items)


def _places(ask: CircadiansPrompter) -> Prompt:
    shared, choices, note = _shared_rewards(ask), list[Choice](), ""
    barred: dict[Translatable, list[str]] = {}
    # Headquarters comes first, so that its two buttons stand together under its note.
    for place in sorted(PLACES, key=lambda place: place != "hq"):
        name, moves = place_name(ask.parts, place), [move for move in ask.launches if move.subject == place]
        if not moves:
            reason = BRIEF_REASONS[obstacle(ask.board, ask.view.screen.hand, place)]
            barred.setdefault(reason, []).append(name)
        elif len(moves) <= AT_ONE_TAP.get(place, 0) and not any(map(ask.steers, moves)):
            choices += [_launch(ask, move, shared) for move in moves]
            if place == "hq" and not ask.is_last_round:
                note = _("A die in {headquarters} acts first next round.", headquarters=name)
        else:
            choices.append(Choice(f"{name}…", menu=place, emoji=EMOJI[place], symbol=place))
    reasons = not_now({all_of(names): reason() for reason, names in barred.items()})
    detail = _("Any visit: also {goods}.", goods=goods(total(shared))) if shared else ""
    # The cantina has a group of its own, since more than ten choices in one become a list.
    places = [Group("", _in_rows(choices), note=note)] if choices else []
    return Prompt(_question(ask), (*places, Group("", _way_out(ask)), *reasons), detail)


def _question(ask: CircadiansPrompter) -> str:
    pad = launches.pad(ask.board)
    die = symbols.face(pad.rolled[0])
    if not pad.garages:
        return _("Send your {die} from HQ where?", die=die)
    fee = _("Fee: {fee}.", fee=algae(pad.fee)) if pad.fee else ""
    return sentences(_("Send your {die} where?", die=die), fee)


def _in_rows(choices: list[Choice]) -> tuple[Choice, ...]:
    """Puts each long label last in a row of five, since a phone shows that as two pairs and one more."""
    found = [choice for choice in choices if len(shown(choice.label)) <= HALF_WIDTH]
    wide = [choice for choice in choices if choice not in found]
    for row, choice in enumerate(wide, 1):
        found.insert(row * IN_A_ROW - 1, choice)
    return tuple(found)


def _shared_rewards(ask: CircadiansPrompter) -> list[VisitReward]:
    """The rewards that come wherever the die goes, and so are said only once."""
    if len({launch.place for launch in ask.launches.values()}) < 2:
        return []
    first, *others = (ask.launch_deal(move).rewards for move in ask.launches)
    return [reward for reward in first if all(reward in rewards for rewards in others)]


def _launch(ask: CircadiansPrompter, move: Move, told: list[VisitReward]) -> Choice:
    """A button that sends the die at one tap. Its hint leaves out the rewards that are `told` already."""
    place, deal = move.subject, ask.launch_deal(move)
    facts = labels.launch_hints(ask.parts, move, deal)
    if rewards := [reward for reward in deal.rewards if reward not in told]:
        facts.append(_("also {goods}", goods=goods(total(rewards))))
    if place == "market":
        label = f"{place_name(ask.parts, place)}…"
    elif place == "hq":
        label = _("HQ: {deal}", deal=ask.label(move))
    else:
        label = labelled(place_name(ask.parts, place), ask.label(move))
    return replace(ask.choice(move, label=label, hint=semicolons(facts), emoji=EMOJI[place]), symbol=place)


def _way_out(ask: CircadiansPrompter) -> tuple[Choice, ...]:
    """The way to the cantina. Beside the places it is one quiet button, since it is seldom wanted."""
    ways = _cantina(ask)
    if not ask.launches:
        return ways
    if len(ways) == 1:
        return (replace(ways[0], gives_up=False),)
    return (Choice(_("Cantina…"), menu=CANTINA, symbol=symbols.CANTINA),)


def _cantina(ask: CircadiansPrompter) -> tuple[Choice, ...]:
    base, pad, reward = ask.view.base, launches.pad(ask.board), ask.parts.figures.cantina
    waiting, ways = len(base.garages) - base.gone, {}
    if not pad.garages:
        ways[launches.SKIP] = _("Cantina: {goods}", goods=goods(reward))
    else:
        if waiting > 1 and pad.left[ALGAE] >= 0:
            ways[launches.SKIP] = _skip_label(pad.fee, goods(reward))
        ways[launches.STOP] = _stop_label(waiting, goods([waiting * number for number in reward]))
    return tuple(
        replace(ask.choice(move, label=label), symbol=symbols.CANTINA) for move, label in ways.items()
    )


def _skip_label(fee: int, gain: str) -> str:
    if fee:
        return _("Skip: pay {fee}, gain {goods}", fee=algae(fee), goods=gain)
    return _("Skip: gain {goods}", goods=gain)


def _stop_label(dice: int, gain: str) -> str:
    if dice == 1:
        return _("Cantina: {goods}", goods=gain)
    if dice == 2:
        return _("Stop both: gain {goods}", goods=gain)
    return _("Stop all {number}: gain {goods}", number=dice, goods=gain)
