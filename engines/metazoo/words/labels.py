"""Each move in words, from its facts alone: for buttons, autocomplete and a plan's terms."""

from engines.core import Move
from engines.core.i18n import NP_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, amount, capital, commas, labelled, noted, semicolons, sum_of
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.planning.terms import (
    AuraDeal,
    EnemySide,
    EnhanceDeal,
    MetaZooSetting,
    MissionForecast,
    ModeDeal,
    MoveDeal,
    PlayDeal,
    SkipDeal,
    SourceDeal,
    TargetDeal,
    TradeDeal,
)
from engines.metazoo.rules.legal_moves import AUTO_PLACE, WRAP_REST
from engines.metazoo.state import Pair
from engines.metazoo.words.card_text.operations import operations_text
from engines.metazoo.words.names import aura_name, card_name, lane_name, lane_note

VERB_LABELS = {
    "place": NP_("a kind of move", "Place"),
    "mulligan": NP_("a kind of move", "Mulligan"),
    "keep": NP_("a kind of move", "Keep"),
    "play": NP_("a kind of move", "Play"),
    "wrap": NP_("a kind of move", "Wrap"),
    "use": NP_("a kind of move", "Use"),
    "soar": NP_("a kind of move", "Soar"),
    "enhance": NP_("a kind of move", "Enhance"),
    "trade": NP_("a kind of move", "Trade"),
    "pay": NP_("a kind of move", "Pay"),
    "target": NP_("a kind of move", "Target"),
    "lane": NP_("a kind of move", "Lane"),
    "take": NP_("a kind of move", "Take"),
    "discard": NP_("a kind of move", "Discard"),
    "choose": NP_("a kind of move", "Choose"),
    "accept": NP_("a kind of move", "Accept"),
    "skip": NP_("a kind of move", "Skip"),
}


def label(parts: MetaZooParts, move: Move, deal: MoveDeal) -> str:
    """A move without its verb, as on a button."""
    match deal:
        case SourceDeal():
            return _source(parts, move, deal)
        case TargetDeal():
            unit = noted(card_name(parts.cards[deal.card]), [str(deal.influence)])
            return commas([unit, whose(deal.mine), lane_note(deal.lane)])
        case EnhanceDeal() if deal.has_both_types:
            return _("Lane {lane}, with {aura}", lane=move.args[0], aura=aura_name(str(move.args[1])))
        case TradeDeal() if move.subject == "tapped":
            return _("Get {aura} tapped", aura=aura_name(deal.aura))
        case TradeDeal():
            return _("Get {aura} untapped", aura=aura_name(deal.aura))
        case AuraDeal():
            return aura_text(deal)
        case ModeDeal():
            return capital(operations_text(parts.cards, parts.cards[deal.card].modes[deal.mode]))
        case SkipDeal() if deal.declines:
            return pgettext("declining an ability", "No")
        case SkipDeal():
            return pgettext("choosing no more cards or units", "None")
    return _from_notation(parts, move)


def _from_notation(parts: MetaZooParts, move: Move) -> str:
    if move == AUTO_PLACE:
        return _("Place mine for me")
    if move == WRAP_REST:
        return _("Finish the round for me")
    match move.verb:
        case "declare" | "wrap" | "lane" | "enhance":
            return lane_name(int(move.args[0]) - 1)
        case "keep":
            return _("Keep this hand")
        case "accept":
            return pgettext("using an ability", "Yes")
    return commas(
        [card_name(parts.cards[move.subject]), *(lane_note(int(lane) - 1) for lane in move.args[1:])]
    )


def _source(parts: MetaZooParts, move: Move, deal: SourceDeal) -> str:
    card = parts.cards[deal.card]
    text = card_name(card)
    if deal.lane is not None and move.verb == "soar":
        return _("{card}, lane {lane} to {new_lane}", card=text, lane=deal.lane + 1, new_lane=move.args[1])
    if deal.lane is not None:
        text = commas([text, lane_note(deal.lane)])
    if move.verb == "use" and len(card.activated) > 1:
        return _("{card} (ability {number})", card=text, number=move.args[1])
    return text


def whose(mine: bool) -> str:
    return pgettext("whose a unit is", "yours") if mine else pgettext("whose a unit is", "theirs")


def aura_text(deal: AuraDeal) -> str:
    """As in "2 fire + 1 water"."""
    return sum_of(amount(number, aura_name(aura)) for aura, number in deal.amounts) or _("no aura")


def losses_text(units: int, mine: bool) -> str:
    """What Destruction takes from the loser of a Mission."""
    if mine:
        return ngettext("you lose {count} unit", "you lose {count} units", units)
    return ngettext("they lose {count} unit", "they lose {count} units", units)


def mission_text(lane: int, totals: Pair, mp: Pair, lost: int) -> str:
    """As in "Lane 1: 5–2, you score 1, they lose 1 unit". Each pair has the reader's figure first."""
    facts, is_tied = [f"{totals[0]}–{totals[1]}"], totals[0] == totals[1]
    if is_tied:
        facts.append(pgettext("a Mission's result", "a tie"))
    first, second = (0, 1) if totals[0] >= totals[1] else (1, 0)
    if mp[first] or not is_tied:
        facts.append(_points(mp[first], mine=first == 0))
    if mp[second]:
        facts.append(_points(mp[second], mine=second == 0))
    if lost:
        facts.append(losses_text(lost, mine=second == 0))
    return labelled(lane_name(lane), commas(facts))


def _points(points: int, mine: bool) -> str:
    if points < 0 and mine:
        return _("you lose {points} MP", points=-points)
    if points < 0:
        return _("they lose {points} MP", points=-points)
    return _("you score {points}", points=points) if mine else _("they score {points}", points=points)


def forecast_text(lane: int, forecast: MissionForecast) -> str:
    mine, theirs = forecast.totals
    mp = (forecast.mp, 0) if mine > theirs else (0, forecast.mp)
    return mission_text(lane, forecast.totals, mp, forecast.lost)


def deal_text(parts: MetaZooParts, move: Move, deal: MoveDeal) -> str:
    """A move with its verb and its price."""
    if move.verb == "declare":
        return _("Declare lane {lane}", lane=move.args[0])
    text = label(parts, move, deal)
    if move == WRAP_REST:
        return text
    if isinstance(deal, PlayDeal):
        return ngettext(
            "Play: {card}, for {count} aura", "Play: {card}, for {count} aura", deal.cost, card=text
        )
    return labelled(VERB_LABELS[move.verb], text)


def setting_text(parts: MetaZooParts, move: Move, setting: MetaZooSetting) -> str:
    told = [pgettext("when a plan was made", "round {round}", round=setting.round)]
    if setting.mission:
        told.append(forecast_text(int(move.args[0]) - 1, setting.mission))
    return semicolons([*told, *(_enemy_side(parts, side) for side in setting.lanes)])


def _enemy_side(parts: MetaZooParts, side: EnemySide) -> str:
    things = []
    for unit in side.units:
        text = noted(card_name(parts.cards[unit.card]), [str(unit.influence)])
        things.append(_("tapped {unit}", unit=text) if unit.tapped else text)
    if side.aura:
        things.append(ngettext("{count} aura", "{count} aura", side.aura))
    terra = (
        card_name(parts.cards[side.terra]) if side.terra else pgettext("a lane without its Terra", "razed")
    )
    if not things:
        return _("they have nothing in lane {lane} ({terra})", lane=side.lane + 1, terra=terra)
    return _(
        "they have {things} in lane {lane} ({terra})", things=all_of(things), lane=side.lane + 1, terra=terra
    )
