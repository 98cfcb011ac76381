"""A card's text: its keywords, and a sentence for each ability."""

from engines.core.i18n import is_aloud
from engines.core.words.phrases import capital, commas, full_stop, noted, sentences
from engines.metazoo.components.abilities import (
    WATCHING,
    Ability,
    Activated,
    Cost,
    CostChange,
    Static,
    Triggered,
)
from engines.metazoo.components.cards import MetaZooCard, walk
from engines.metazoo.components.vocabulary import Amount, Filter, UnitFilter
from engines.metazoo.words.card_text import selectors
from engines.metazoo.words.card_text.amounts import figure, provided, signed, with_x
from engines.metazoo.words.card_text.grammar import NP_, Phrase, listed, npgettext, pgettext
from engines.metazoo.words.card_text.operations import Cards, in_order, keyword_text
from engines.metazoo.words.card_text.selectors import Mentions
from engines.metazoo.words.names import aura_name

SHARED_TRIGGERS = ("play", "declare", "resolve", "round_start", "round_end", *WATCHING)
TRIGGERS = {
    "play": NP_("a card's trigger", "On Play"),
    "dispelled": NP_("a card's trigger", "When this is Dispelled"),
    "moved": NP_("a card's trigger", "When this moves"),
    "declare": NP_("a card's trigger", "On Mission Declaration"),
    "resolve": NP_("a card's trigger", "After a Mission here"),
    "win": NP_("a card's trigger", "When you win a Mission here"),
    "lose": NP_("a card's trigger", "When you lose a Mission here"),
    "overwhelm": NP_("a card's trigger", "Overwhelm {margin}"),
    "unit_entered": NP_("a card's trigger", "When {unit} enters play"),
    "unit_moved": NP_("a card's trigger", "When {unit} has moved"),
    "unit_dispelled": NP_("a card's trigger", "When {unit} is Dispelled"),
    "card_played": NP_("a card's trigger", "When you play {card} here"),
    "enhance": NP_("a card's trigger", "When you enhance this lane"),
    "round_start": NP_("a card's trigger", "At the start of a round"),
    "round_end": NP_("a card's trigger", "At the end of a round"),
    "turn_end": NP_("a card's trigger", "After each of your turns"),
}
TRIGGERS_ANYWHERE = {
    "declare": NP_("a card's trigger", "On Mission Declaration, anywhere"),
    "resolve": NP_("a card's trigger", "After a Mission anywhere"),
    "win": NP_("a card's trigger", "When you win a Mission anywhere"),
    "lose": NP_("a card's trigger", "When you lose a Mission anywhere"),
    "overwhelm": NP_("a card's trigger", "Overwhelm {margin}, anywhere"),
    "card_played": NP_("a card's trigger", "When you play {card} anywhere"),
    "enhance": NP_("a card's trigger", "When you enhance any lane"),
}
TRIGGERS_BY_CAUSE = {
    "damage": NP_("a card's trigger", "When {unit} is Dispelled by damage"),
    "destroy": NP_("a card's trigger", "When {unit} is Dispelled by being destroyed"),
    "shatter": NP_("a card's trigger", "When {unit} is Dispelled by Shatter"),
    "sacrifice": NP_("a card's trigger", "When {unit} is Dispelled as a sacrifice"),
}
IMMUNITIES = {
    "damage": NP_("what a unit cannot be", "damaged"),
    "hex": NP_("what a unit cannot be", "hexed"),
    "move": NP_("what a unit cannot be", "moved"),
    "return": NP_("what a unit cannot be", "returned"),
    "tap": NP_("what a unit cannot be", "tapped by effects"),
    "destroy": NP_("what a unit cannot be", "destroyed"),
    "target": NP_("what a unit cannot be", "chosen by the opponent"),
}
ANY_FATE = NP_("what a unit cannot be", "{others} or {last}")
FOR_A_SIDE = {
    "side": NP_("card text", "your total here is {change}"),
    "destruction": NP_("card text", "you have {change} Destruction here"),
    "mp": NP_("card text", "Missions that you win here score {change} MP"),
}
FOR_ONE_UNIT = {
    "influence": NP_("card text", "{units} has {change} Influence"),
    "armor": NP_("card text", "{units} takes {number} less from each hit"),
    "keyword": NP_("card text", "{units} has {keyword}"),
    "cannot": NP_("card text, of one unit", "{units} cannot be {fates}"),
}
FOR_SEVERAL_UNITS = {
    "influence": NP_("card text", "{units} have {change} Influence"),
    "armor": NP_("card text", "{units} take {number} less from each hit"),
    "keyword": NP_("card text", "{units} have {keyword}"),
    "cannot": NP_("card text, of several units", "{units} cannot be {fates}"),
}


def wording(cards: Cards, card: MetaZooCard) -> str:
    """All the rules text of a card. It is empty for one with no keyword or ability."""
    keywords = [keyword_text(word, n) for word, n in card.keywords.items() if n]
    abilities = (ability_text(cards, card, each) for each in card.abilities)
    return sentences(full_stop(commas(keywords)) if keywords else "", *abilities)


def lasting_wording(cards: Cards, terra: MetaZooCard) -> str:
    """What a Terra in play still does."""
    lasting = (each for each in terra.abilities if not (isinstance(each, Triggered) and each.on == "play"))
    return sentences(*(ability_text(cards, terra, each) for each in lasting))


def ability_text(cards: Cards, card: MetaZooCard, ability: Ability) -> str:
    """One ability, as a sentence."""
    notes = [commas(_notes(card, ability))]
    if isinstance(ability, Activated):
        label, effect = _cost(ability.cost), in_order(cards, ability.do, Mentions())
    elif isinstance(ability, Triggered):
        label, effect = str(_trigger(ability)), _triggered_effect(cards, ability)
    else:
        return full_stop(noted(capital(str(provided(ability.if_, _static(cards, ability)))), notes))
    effect = provided(ability.if_, effect)
    if card.type == "strategy" and isinstance(ability, Triggered):
        return full_stop(capital(str(effect)))
    label = noted(label, notes)
    return full_stop(
        str(pgettext("card text", "{trigger_or_cost}: {effect}", trigger_or_cost=label, effect=effect))
    )


def _notes(card: MetaZooCard, ability: Ability) -> list[Phrase]:
    notes = []
    if ability.field:
        notes.append(pgettext("a note on an ability", "even before it is played"))
    if ability.who == "owner":
        notes.append(pgettext("a note on an ability", "for its owner"))
    elif ability.who == "active":
        notes.append(pgettext("a note on an ability", "for the player in turn"))
    if getattr(ability, "once", False):
        notes.append(pgettext("a note on an ability", "once a round"))
    if getattr(ability, "either", False):
        notes.append(pgettext("a note on an ability", "either player"))
    if card.type == "terra" and not ability.who and _serves_twice(ability):
        notes.append(pgettext("a note on an ability", "once for each player"))
    elif card.type == "terra" and not ability.who and any(each.who == "owner" for each in card.abilities):
        notes.append(pgettext("a note on an ability", "for both players"))
    return notes


def _serves_twice(ability: Ability) -> bool:
    """Whether a Terra's ability, applied for each player, can reach the same unit both times."""
    if isinstance(ability, Activated) or getattr(ability, "static", "") in ("cannot", "keyword"):
        return getattr(ability, "keyword", "") == "destruction"
    if isinstance(ability, Triggered) and ability.on not in SHARED_TRIGGERS:
        return False
    if isinstance(ability, Triggered) and ability.watch:
        return ability.watch.side == "any"
    reached = (getattr(part, "to", None) for part in walk([ability]))
    return any(isinstance(to, UnitFilter) and to.side == "any" for to in reached)


def _trigger(ability: Triggered) -> Phrase:
    if ability.cause:
        message = TRIGGERS_BY_CAUSE[ability.cause]
    elif ability.anywhere:
        message = TRIGGERS_ANYWHERE[ability.on]
    else:
        message = TRIGGERS[ability.on]
    if ability.watch:
        return message(unit=selectors.a_unit(ability.watch))
    if ability.on == "card_played":
        return message(card=selectors.a_card(ability.cards or Filter()))
    return message(margin=ability.by)


def _triggered_effect(cards: Cards, ability: Triggered) -> Phrase:
    said = Mentions(selectors.a_unit(ability.watch), "it") if ability.watch else Mentions()
    effect, first = in_order(cards, ability.do, said), ability.do[0]
    if not ability.may:
        return effect
    is_bracketed = first.op == "choose" and len(ability.do) > 1
    if first.op == "if" or is_bracketed or getattr(first, "who", "") == "opponent":
        return pgettext("card text", "if you wish, {effect}", effect=effect)
    return pgettext("card text; the effect is worded as a command", "you may {effect}", effect=effect)


def _cost(cost: Cost) -> str:
    parts = []
    if cost.tap:
        parts.append(pgettext("an ability's cost", "tap"))
    for aura, number in cost.aura.items():
        if number and aura == "any":
            parts.append(pgettext("an ability's cost", "{number} aura", number=number))
        elif number:
            parts.append(
                pgettext("an ability's cost", "{number} {type} aura", number=number, type=aura_name(aura))
            )
    if cost.all_aura:
        parts.append(pgettext("an ability's cost", "all your aura"))
    if cost.discard:
        parts.append(npgettext("an ability's cost", "discard {count}", "discard {count}", cost.discard))
    if cost.sacrifice is not None:
        parts.append(
            pgettext("an ability's cost", "sacrifice {units}", units=selectors.picked(cost.sacrifice))
        )
    return capital(commas(parts) or str(pgettext("an ability's cost", "free")))


def _static(cards: Cards, ability: Static) -> Phrase:
    if ability.static == "cost":
        return _cost_change(ability)
    if ability.static == "side" or ability.static == "destruction" or ability.static == "mp":
        return with_x(FOR_A_SIDE[ability.static](change=signed(ability.n)), ability.n)
    if ability.static == "instead":
        unit = selectors.a_unit(ability.to)
        return pgettext(
            "card text",
            "if {unit} would be Dispelled, it stays unharmed; {effect} instead",
            unit=unit,
            effect=in_order(cards, ability.do, Mentions(unit, "it")),
        )
    is_one = isinstance(ability.to, str) or ability.to.type == "equipment"
    messages = FOR_ONE_UNIT if is_one else FOR_SEVERAL_UNITS
    message, units = messages[ability.static], selectors.every(ability.to)
    if ability.static == "cannot":
        return message(units=units, fates=listed((IMMUNITIES[what]() for what in ability.what), ANY_FATE))
    if ability.static == "keyword":
        return with_x(message(units=units, keyword=keyword_text(ability.keyword, ability.n)), ability.n)
    return with_x(message(units=units, number=figure(ability.n), change=signed(ability.n)), ability.n)


def _cost_change(ability: CostChange) -> Phrase:
    n = ability.n
    others = "" if ability.cards == "self" else selectors.cards(ability.cards, selectors.SEVERAL)
    if not isinstance(n, int) and n.times < 0:
        n = n.model_copy(update={"times": -n.times})
        if others:
            return with_x(pgettext("card text", "your {cards} cost X less", cards=others), n)
        return with_x(pgettext("card text", "this costs X less"), n)
    change = _more_or_less(n)
    if others:
        return with_x(pgettext("card text", "your {cards} cost {change}", cards=others, change=change), n)
    return with_x(pgettext("card text", "this costs {change}", change=change), n)


def _more_or_less(n: Amount) -> Phrase:
    if not isinstance(n, int) or n >= 0:
        return pgettext("a change of cost", "+{number}", number=figure(n))
    if is_aloud():
        return pgettext("a change of cost", "minus {number}", number=-n)
    return pgettext("a change of cost", "−{number}", number=-n)
