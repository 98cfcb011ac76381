"""A card in whole sentences, without the arrow and the dots of its label."""

from engines.core.i18n import N_, Translatable, _, ngettext, pgettext
from engines.core.words.phrases import commas, full_stop, sentences
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import cost_text, worth_text
from engines.gizmos.words.marbles import price_text
from engines.gizmos.words.powers import effect_text, trigger_colours

GIZMO_NAMES = {
    "upgrade": N_("Upgrade gizmo {card}"),
    "converter": N_("Converter gizmo {card}"),
    "file": N_("File gizmo {card}"),
    "pick": N_("Pick gizmo {card}"),
    "build": N_("Build gizmo {card}"),
}


def card_line(opening: Translatable, card: GizmosCard, *remarks: str) -> str:
    """An unbuilt card. The opening sentence says where it is, and has the fields `card` and `facts`."""
    facts = commas([_level(card), cost_text(card), worth_text(card)])
    return sentences(opening(card=card.id, facts=facts), _power(card), *remarks)


def discount_remark(view: GizmosView, card: GizmosCard) -> str:
    """What the view's seat pays for the card, if that is less than its cost."""
    price = view.price(card)
    return _("You pay only {marbles}.", marbles=price_text(price)) if price.least < card.cost else ""


def price_remarks(view: GizmosView, card: GizmosCard) -> list[str]:
    """Any discount, and whether the view's seat can afford the card."""
    remarks = [discount_remark(view, card)]
    if view.purse.can_pay(view.price(card)):
        remarks.append(_("You can afford it."))
    return remarks


def gizmo_line(card: GizmosCard, used: bool) -> str:
    facts = [GIZMO_NAMES[card.type](card=card.id)]
    if card.level:
        facts += [_level(card), worth_text(card)]
    told = [full_stop(commas(facts)), _power(card)]
    if used:
        told.append(_("Used this turn."))
    return sentences(*told)


def effect_clause(gizmo: GizmosCard) -> str:
    """What a triggered gizmo lets its owner do, with the nouns that the card leaves out."""
    effect = gizmo.effect
    match effect.op:
        case "draw":
            return ngettext("draw {count} random marble", "draw {count} random marbles", effect.n)
        case "pick":
            return ngettext("pick {count} marble", "pick {count} marbles", effect.n)
        case "vp":
            return ngettext("gain {count} point", "gain {count} points", effect.n)
        case "file":
            return _("file 1 card")
        case "research":
            return _("research 1 deck")
    return effect_text(gizmo)


def _level(card: GizmosCard) -> str:
    return pgettext("a fact about a card", "level {level}", level=card.level)


def _power(card: GizmosCard) -> str:
    trigger = card.trigger
    if trigger is None:
        return full_stop(effect_text(card))
    effect = effect_clause(card)
    match trigger.on:
        case "file":
            return _("When you file, {effect}.", effect=effect)
        case "pick":
            return _("When you pick {colours}, {effect}.", colours=trigger_colours(trigger), effect=effect)
        case "build":
            return _("When you build {colours}, {effect}.", colours=trigger_colours(trigger), effect=effect)
        case "build_from_archive":
            return _("When you build from archive, {effect}.", effect=effect)
        case "build_level":
            return _("When you build level {level}, {effect}.", level=trigger.level, effect=effect)
