"""Each move in words, from its deal: for buttons, for autocomplete and for queued moves."""

from collections.abc import Iterable, Sequence

from engines.circadians.components.effects import GainGoods, Instant
from engines.circadians.components.goods import Bundle
from engines.circadians.components.parts import SIZES, CircadiansParts
from engines.circadians.planning.terms import (
    Deal,
    FarmDeal,
    GarageDeal,
    HexDeal,
    IncidentDeal,
    LaunchDeal,
    VisitReward,
    deal_of,
)
from engines.circadians.rules import launches
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import algae, goods, points, summed
from engines.circadians.words.descriptions import card_text, effect_text, hex_text, priced
from engines.circadians.words.names import COLOURS, card_name, direction, place_name, printed_plot_name
from engines.core import Move, Offer
from engines.core.i18n import N_, NP_, _, npgettext, pgettext
from engines.core.words.phrases import capital, labelled, noted, semicolons

NAMING_CARDS = ("keep", "leader", "take", "scrap", "play", "discard")
PLAIN = {
    "confirm": NP_("a verb on a button", "Confirm"),
    "skip": NP_("a verb on a button", "Skip"),
    "stop": NP_("a verb on a button", "Stop"),
    "done": NP_("a button that ends trading", "Done"),
    "clan": NP_("a button for a clan's ability", "Use it"),
    "decline": NP_("a verb on a button", "Decline"),
}
BRINGS_SETBACK = {"pair": N_("brings a pair setback"), "sum": N_("brings a sum setback")}


def offers(view: CircadiansView, moves: Sequence[Move]) -> list[Offer]:
    is_sending = any(move.verb == "send" for move in moves)
    found = launches.launches(view.board, view.screen.hand) if is_sending else {}
    parts = view.board.parts
    return [
        Offer(str(move), _with_place(parts, move, deal_of(view, move, found.get(move)))) for move in moves
    ]


def deal_text(parts: CircadiansParts, move: Move, deal: Deal) -> str:
    """A move with all that it costs and gives, as a plan tells it."""
    facts = []
    if isinstance(deal, LaunchDeal):
        facts.append(pgettext("a die, by its value", "your {value}", value=deal.die))
        if deal.fee:
            facts.append(_("fee {fee}", fee=algae(deal.fee)))
    return noted(_with_place(parts, move, deal), [*facts, hint(parts, move, deal)])


def _with_place(parts: CircadiansParts, move: Move, deal: Deal) -> str:
    text = label(parts, move, deal)
    return labelled(place_name(parts, move.subject), text) if move.verb == "send" else text


def label(parts: CircadiansParts, move: Move, deal: Deal) -> str:
    """What a move's button says. That of a launch leaves out the place."""
    name = move.subject
    match deal:
        case LaunchDeal():
            return launch_label(parts, move, deal)
        case GarageDeal():
            return _("{die} in garage {garage}", die=name, garage=deal.garage)
        case FarmDeal():
            plot = parts.plots[parts.plot_at[move.args[1]]]
            return die_on_farm(name, card_name(parts, deal.tile) if deal.tile else printed_plot_name(plot))
        case HexDeal():
            return capital(direction(parts, int(name)))
        case IncidentDeal():
            effect = parts.incidents[name].effect
            # One that gives nothing keeps its printed name, and its hint says so.
            if deal.possible and effect.op == "gain":
                effect = GainGoods(get=Bundle(*deal.goods))
            return capital(effect_text(parts, effect))
    if move.verb == "trade":
        trade = parts.trades[parts.trade_moves.index(move)]
        return f"{summed(trade.pay)} → {summed(trade.get)}"
    if move.verb == "take" and move.args[1:]:
        return _("{tile} in garage {garage}", tile=card_name(parts, name), garage=move.args[1])
    return PLAIN[move.verb]() if move.verb in PLAIN else card_name(parts, name)


def hint(parts: CircadiansParts, move: Move, deal: Deal) -> str:
    """What a move's label leaves out."""
    match deal:
        case LaunchDeal():
            return semicolons([*launch_hints(parts, move, deal), *reward_hints(parts, deal.rewards)])
        case HexDeal():
            return hex_text(deal)
        case IncidentDeal():
            return "" if deal.possible else _shortfall(move.verb, deal.goods)
    return card_text(parts, move.subject) if move.verb in NAMING_CARDS else ""


def die_on_farm(die: object, farm: str) -> str:
    return pgettext("a die's value, and its farm", "{die} on {farm}", die=die, farm=farm)


def _shortfall(verb: str, left: Sequence[int]) -> str:
    if verb == "advance":
        if any(left):
            return _("you would gain only {goods}", goods=goods(left))
        return _("this would give you nothing")
    if any(left):
        return _("you would lose only {goods}", goods=goods(left))
    return _("this would cost you nothing")


def launch_label(parts: CircadiansParts, move: Move, deal: LaunchDeal, in_full: bool = False) -> str:
    """What a launch buys, at what price, and as which value. `in_full` says that cards are items."""
    is_adjusted = move.args[-2:-1] == ("as",)
    choice = move.args[1:-2] if is_adjusted else move.args[1:]
    value = int(move.args[-1]) if is_adjusted else deal.die
    if move.subject == "negotiation":
        space = parts.spaces[SIZES[-1]][str(choice[0])]
        text = labelled(capital(COLOURS[space.track]()), points(space.vp))
    elif move.subject == "depository":
        item, row = map(str, choice)
        text = _("{item} in row {row}", item=card_name(parts, item), row=row.upper())
    elif move.subject == "market":
        text = npgettext("what a die buys at the Market", "{count} trade", "Up to {count} trades", value)
    elif deal.hex:
        text = capital(direction(parts, value))
    else:
        effect = _option_effect(parts, move.subject, choice[0] if choice else "", value)
        text = summed(deal.gain, in_full) if effect.op == "gain" else capital(effect_text(parts, effect))
    if any(deal.price):
        text = priced(text, summed(deal.price))
    return _("{deal}, as a {value}", deal=text, value=value) if is_adjusted else text


def _option_effect(parts: CircadiansParts, place: str, word: str | int, value: int) -> Instant:
    """The effect of the option that a move names by this word, for a die of this value."""
    options = zip(parts.option_words[place], parts.sites[place].options, strict=True)
    return next(option.effect for name, option in options if name == word and value in option.values)


def launch_hints(parts: CircadiansParts, move: Move, deal: LaunchDeal) -> list[str]:
    """What else comes of a launch, but for the rewards from cards."""
    facts = []
    if deal.advancement:
        facts.append(_("earns an advancement"))
    facts += [BRINGS_SETBACK[cause]() for cause in deal.setbacks]
    if move.subject == "depository":
        facts.append(_row_reward(parts, parts.rows[SIZES[-1]][str(move.args[2])].reward, deal))
    if deal.hex:
        facts.append(hex_text(deal.hex))
    if deal.last_round:
        facts.append(_("this is the last round, so they will not be rolled"))
    if deal.dice_over_limit:
        over, limit = deal.dice_over_limit, parts.figures.dice_limit
        facts.append(_("that is {over} over the {limit} that you may keep", over=over, limit=limit))
    return facts


def _row_reward(parts: CircadiansParts, printed: Instant, deal: LaunchDeal) -> str:
    if printed.op != "gain":
        return effect_text(parts, printed)
    if any(deal.gain):
        return _("gain {goods}", goods=goods(deal.gain))
    return _("no reward, as the supply has run out")


def reward_hints(parts: CircadiansParts, rewards: Iterable[VisitReward]) -> list[str]:
    return [
        _("also {goods} from {card}", goods=goods(reward.goods), card=card_name(parts, reward.card))
        for reward in rewards
    ]
