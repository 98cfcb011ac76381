"""A seat's own sheets: what its question is about, and then what it holds."""

from engines.circadians.components.effects import Instant
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import launches, perks, planet, tasks, turns
from engines.circadians.rules.launches import Launch
from engines.circadians.rules.perks import Perks
from engines.circadians.state import NegotiationOutcome
from engines.circadians.view import CircadiansView
from engines.circadians.words.focus import CircadiansFocus
from engines.core.i18n import _
from render.circadians.sheets import assignment, bases, cards, clans, depository, launch, rival, steps, town
from render.circadians.sheets.bands import SubjectBand, packed
from render.common import Scene, Sheet


def panel(view: CircadiansView, scene: Scene, focus: object) -> list[Sheet]:
    board = view.board
    if board.phase == "draft":
        return packed(_draft(view))
    if board.tasks and board.tasks[0].seat == view.me:
        subject = _task(view, board.tasks[0].effect, focus.card if isinstance(focus, CircadiansFocus) else "")
    elif board.phase == "plan":
        subject = _assignment(view)
    elif board.phase == "action" and board.turn == view.me and not board.tasks:
        subject = _place(view, focus) if isinstance(focus, CircadiansFocus) else _places(view)
    elif board.phase == "rest" and view.screen.hand:
        subject = _hand(view)
    elif board.phase == "over":
        subject = [bases.sources(board, view.me)]
    else:
        subject = [_garages(view), *bases.farms(board, view.me, view.base.farm_dice), *_hand(view, 9)]
    return packed([*subject, *_holdings(view)])


def _holdings(view: CircadiansView) -> list[SubjectBand]:
    """What the player holds; at the Market, as it would be after the trades so far."""
    board, screen, held, name = view.board, view.screen, bases.holdings(view.base), _("You hold")
    if screen.trades:
        stock = turns.traded(board, turns.market_launch(board, screen), screen.trades)
        held, name = (*stock, *held[len(stock) :]), _("You would hold")
    mine = SubjectBand(_("what you hold"), bases.strip(board, view.me, name, bases.counts(held)))
    return [mine, rival.strip(board, board.rival)] if board.rival else [mine]


def _draft(view: CircadiansView) -> list[SubjectBand]:
    parts, screen = view.board.parts, view.screen
    chosen = [screen.leader, *screen.picks]
    kept = cards.price_list(parts, {item: parts.items[item].pay for item in screen.hand})
    apart = [
        *cards.spread(parts, _("your leaders"), screen.candidates, chosen),
        *cards.spread(parts, _("your pack"), screen.pack, chosen),
    ]
    together = cards.spread(parts, _("your leaders and pack"), [*screen.candidates, *screen.pack], chosen)
    return [*min(apart, together, key=len), *kept]


def _assignment(view: CircadiansView) -> list[SubjectBand]:
    board, screen = view.board, view.screen
    following = len(screen.garages) if screen.roll else None
    return [
        assignment.outlook(view),
        *assignment.roll(view),
        bases.garages(board, view.me, screen.garages, following),
        *bases.farms(board, view.me, screen.farm_dice),
        *cards.price_list(board.parts, _prices(view, _standing_terms(view))),
    ]


def _standing_terms(view: CircadiansView) -> Perks:
    """The perks that hold whichever garage a die leaves."""
    return perks.perks(view.board, view.me, ())


def _prices(view: CircadiansView, terms: Perks) -> dict[str, tuple[int, ...]]:
    items = view.board.parts.items
    return {item: tuple(terms.price("depository", items[item].pay)) for item in view.screen.hand}


def _hand(view: CircadiansView, most: int = cards.MOST) -> list[SubjectBand]:
    screen, prices = view.screen, _prices(view, _standing_terms(view))
    return cards.spread(view.board.parts, _("your hand"), screen.hand, screen.picks, prices, most=most)


def _garages(view: CircadiansView, is_up: bool = False) -> SubjectBand:
    ringed = view.base.gone if is_up and not view.board.early else None
    return bases.garages(view.board, view.me, view.base.garages, ringed)


def _launches(view: CircadiansView, place: str = "") -> list[Launch]:
    return list(launches.launches(view.board, view.screen.hand, place).values())


def _places(view: CircadiansView) -> list[SubjectBand]:
    return [launch.places(view, _launches(view)), _garages(view, is_up=True)]


def _place(view: CircadiansView, focus: CircadiansFocus) -> list[SubjectBand]:
    board, place, terms = view.board, focus.place, launch.terms(view.board, focus.place)
    here = [each for each in _launches(view, place) if focus.value in (0, each.value)]
    if place == "negotiation":
        return clans.whole(board, terms, {each.spot for each in here})
    if place == "depository":
        return _depository(view, focus.card, here, terms)
    options = board.parts.sites[place].options
    effects = [options[each.option].effect for each in here if options]
    ways = zip(here, effects, strict=False)
    if values := {each.value for each, effect in ways if effect.op == "move" and effect.dir == "die"}:
        return [steps.around(board, view.me, values), town.heading(board, place, terms)]
    if effects and all(effect.op == "take_farm" for effect in effects):
        return [town.heading(board, place, terms), town.stacks(board, FARM)]
    if effects and all(effect.op == "take_upgrade" for effect in effects):
        tiles = town.stacks(board, UPGRADE, focus.card)
        return [town.heading(board, place, terms), tiles, _garages(view)]
    return [
        town.location(board, place, terms),
        *cards.price_list(board.parts, _prices(view, _standing_terms(view))),
    ]


def _depository(view: CircadiansView, chosen: str, here: list[Launch], terms: Perks) -> list[SubjectBand]:
    """The hand and the Depository. The items that can be paid for come first."""
    playable = list(dict.fromkeys(each.item for each in here))
    dear = [item for item in view.screen.hand if item not in playable]
    most = 6 if len(playable) < 6 else 12
    shown = [*playable, *dear]
    if chosen in shown[most - 1 :]:
        shown.insert(0, shown.pop(shown.index(chosen)))
    hand = cards.spread(view.board.parts, _("your hand"), shown, [chosen], _prices(view, terms), dear, most)
    return [
        *hand,
        depository.band(
            view.board, 72 if view.board.size > 2 else 92, {(each.spot, each.value) for each in here}
        ),
    ]


def _task(view: CircadiansView, effect: Instant | NegotiationOutcome, chosen: str) -> list[SubjectBand]:
    board = view.board
    if not isinstance(effect, NegotiationOutcome):
        return _effect(view, effect, chosen)
    if effect.op == "clan":
        clan = board.parts.clans[effect.about]
        return [*_effect(view, clan.effect), clans.track(board, clan.track, _standing_terms(view))]
    slots = [move.subject for move in tasks.moves(board, view.screen.hand)]
    return [clans.choice_of(board, effect.op, slots)]


def _effect(view: CircadiansView, effect: Instant, chosen: str = "") -> list[SubjectBand]:
    board, base = view.board, view.base
    match effect.op:
        case "move":
            return [steps.around(board, view.me, planet.directions(board, view.me))]
        case "take_farm":
            return [town.stacks(board, FARM)]
        case "take_upgrade":
            return [town.stacks(board, UPGRADE, chosen), _garages(view)]
        case "lose_farm":
            return cards.spread(board.parts, _("your farm tiles"), [tile for tile in base.farms if tile])
        case "lose_upgrade":
            tiles = [tile for tile in base.upgrades if tile]
            return [*cards.spread(board.parts, _("your upgrades"), tiles), _garages(view)]
        case "play_item":
            # It costs its printed price, whatever discounts the player has.
            return cards.spread(board.parts, _("your hand"), view.screen.hand)
        case "lose":
            return _hand(view)
    return []
