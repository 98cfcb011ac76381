"""What effects, cards and rewards do, in words. All figures come from the data."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby, takewhile

from engines.cooper.components.effects import ITEMS, CooperDeed, Effect, EndScoreRule, Passive
from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import BuildingCard
from engines.cooper.words import metrics, symbols
from engines.cooper.words.amounts import NOTHING, cost_text
from engines.core.i18n import N_, _, is_aloud, ngettext, pgettext
from engines.core.words.phrases import all_of, any_of, capital, runs, semicolons

ACTIONS = {
    "place_double": N_("lay a double tile"),
    "place_islet": N_("lay an islet"),
    "refill": N_("put a new cube on a free hex"),
    "boat_income": N_("take a boat's income"),
    "clear_ruin": N_("clear a ruin"),
    "build_boat": N_("build a boat"),
    "erect_building": N_("erect a building"),
    "ruin_work": N_("clear a ruin and/or erect a statue"),
    "supply_cargo": N_("supply a cargo ship"),
}
DISCOUNTS = {
    "boat": N_("each boat costs {resources} less"),
    "building": N_("each building costs {resources} less"),
    "statue": N_("each statue costs {resources} less"),
    "cargo": N_("each cargo ship costs {resources} less"),
}


def gained_text(effect: Effect | CooperDeed) -> str:
    """What an effect gives, as in "2 wood or stone". It is empty for an effect that is no gain."""
    match effect.op:
        case "gain" if len(set(effect.of)) == len(ITEMS):
            return ngettext("{count} item of any kind", "{count} items of any kind", effect.n)
        case "gain":
            return _one_kind_of(effect.n, effect.of)
        case "steps":
            return symbols.cartographer_steps(effect.n)
        case "helm":
            return symbols.helm_points(effect.n)
    return ""


def _one_kind_of(number: int, kinds: Sequence[str]) -> str:
    first, *others = kinds
    if not others:
        return symbols.items(number, first)
    named = any_of([symbols.counted_item(number, first), *map(symbols.item, others)])
    return pgettext("an amount of one of several kinds", "{number} {kinds}", number=number, kinds=named)


def effect_text(effect: Effect | CooperDeed) -> str:
    if gained := gained_text(effect):
        return _("gain {things}", things=gained)
    if effect.op == "draw":
        return _("draw {tiles}", tiles=symbols.double_tiles(effect.n))
    if effect.op == "choice":
        return any_of(map(effects_text, effect.options))
    if isinstance(effect, CooperDeed):
        return _deed_text(effect)
    return ACTIONS[effect.op]()


def _deed_text(deed: CooperDeed) -> str:
    text = ACTIONS[deed.op]()
    if deed.op == "ruin_work" and is_aloud():
        text = _("clear a ruin or erect a statue, or both")
    if deed.incomes > 1:
        text = ngettext(
            "{action}, which pays {count} time now",
            "{action}, which pays {count} times now",
            deed.incomes,
            action=text,
        )
    if deed.discount:
        text = _("{action} for {discount} less", action=text, discount=deed.discount)
    return text


def effects_text(effects: Sequence[Effect | CooperDeed]) -> str:
    clauses = []
    for is_gain, run in groupby(effects, _is_plain_gain):
        if is_gain:
            clauses.append(_("gain {things}", things=all_of(map(gained_text, run))))
        else:
            clauses += runs(map(effect_text, run))
    return _in_turn(clauses)


def gift_text(effects: Sequence[Effect]) -> str:
    """As `effects_text`, but the opening gains are only named: "2 food and 1 coin"."""
    gains = [*takewhile(_is_plain_gain, effects)] or [each for each in effects[:1] if gained_text(each)]
    named = [all_of(map(gained_text, gains))] if gains else []
    rest = effects[len(gains) :]
    return _in_turn([*named, effects_text(rest)] if rest else named)


def _is_plain_gain(effect: Effect | CooperDeed) -> bool:
    """Whether it is a gain with no choice, which can be listed with others."""
    return effect.op in ("steps", "helm") or (effect.op == "gain" and len(effect.of) == 1)


def _in_turn(clauses: Iterable[str]) -> str:
    def then(first: str, second: str) -> str:
        return _("{first}, then {second}", first=first, second=second)

    clauses = list(clauses)
    return reduce(then, clauses) if clauses else NOTHING()


def card_text(parts: CooperParts, card: BuildingCard) -> str:
    rule = _card_rule(parts, card)
    if not card.points:
        return rule
    return ngettext("{rule}. Worth {count} point", "{rule}. Worth {count} points", card.points, rule=rule)


def _card_rule(parts: CooperParts, card: BuildingCard) -> str:
    if card.passive:
        return capital(_passive_text(parts, card.passive))
    effects = effects_text(card.effects)
    if card.cost:
        return _("When used, pay {cost} to {effects}", cost=cost_text(card.cost), effects=effects)
    return _("When used, {effects}", effects=effects)


def _passive_text(parts: CooperParts, passive: Passive) -> str:
    match passive.rule:
        case "discount":
            return DISCOUNTS[passive.on](
                resources=ngettext("{count} resource", "{count} resources", passive.n)
            )
        case "feed_less":
            return _("feeding costs {food} less", food=symbols.items(passive.n, "food"))
        case "storage":
            return ngettext("{count} more storage space", "{count} more storage spaces", passive.n)
        case "gold_level":
            return _(
                "your mountains can give {gold} from level {level}",
                gold=symbols.item("gold"),
                level=passive.n,
            )
        case "trigger" if passive.on == "income":
            return _("each income phase, {effects}", effects=effects_text(passive.effects))
        case "trigger":
            return _("after each logbook, {effects}", effects=effects_text(passive.effects))
        case "score":
            return _end_score_text(parts, passive)
        case "no_fees":
            return _("you owe no worker or harbour fees")
    return _("raising the lower hex under a double tile costs no step")


def _end_score_text(parts: CooperParts, rule: EndScoreRule) -> str:
    if rule.per == 1:
        thing = metrics.singular(parts, rule.metric)
        return _("at the end, 1 point for each {thing}, up to {most}", thing=thing, most=rule.max)
    things = metrics.counted(parts, rule.metric, rule.per)
    return _("at the end, 1 point for each {things}, up to {most}", things=things, most=rule.max)


def reward_text(parts: CooperParts, name: str) -> str:
    """What a milestone's reward does."""
    reward, clauses = parts.rewards[name], []
    if name == "round_worker":
        clauses.append(_("it can be placed this round, and must be fed"))
    elif name == "square_worker":
        clauses.append(
            _(
                "an unplaced {icon}round worker goes to score a royal order, "
                "and a stronger, square one takes over",
                icon=symbols.icon("round"),
            )
        )
    if reward.effects:
        clauses.append(effects_text(reward.effects))
    if reward.helm_per_cleanup:
        points = symbols.helm_points(reward.helm_per_cleanup)
        clauses.append(_("{helm_points} in each clean-up in which you feed in full", helm_points=points))
    return semicolons(clauses)
