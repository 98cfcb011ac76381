"""Reading the English in which database formats up to 7 stored a plan's terms.

Its patterns and wording are frozen: they are what those releases wrote, whatever the game says today.
A server's own card may have any punctuation in its name, so names are found among the box's cards.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from engines.core import Move
from engines.metazoo.components.abilities import Operation
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.components.vocabulary import (
    Amount,
    Aura,
    Condition,
    Filter,
    Formula,
    Selector,
    UnitFilter,
)
from engines.metazoo.planning.terms import (
    AuraDeal,
    EnemySide,
    EnemyUnit,
    EnhanceDeal,
    MetaZooSetting,
    MetaZooTerms,
    MissionForecast,
    ModeDeal,
    MoveDeal,
    PlainDeal,
    PlayDeal,
    SkipDeal,
    SourceDeal,
    TargetDeal,
    TradeDeal,
)

Cards = Mapping[str, MetaZooCard]

AURA = "|".join(get_args(Aura))
AMOUNTS = re.compile(rf"no aura|\d+ (?:{AURA})(?: \+ \d+ (?:{AURA}))?")
OPENING = re.compile(
    r"round (?P<round>\d+)(?:; Lane \d: (?P<mine>\d+)–(?P<theirs>\d+), "
    r"(?:a tie|(?:you|they) score (?P<mp>\d+)(?:, (?:you|they) lose (?P<lost>\d+) units?)?))?"
)


def upgrade_terms(parts: MetaZooParts, move: Move, deal: str, setting: str) -> MetaZooTerms:
    """The facts that the two sentences told. Raises `ValueError` if either cannot be read."""
    return MetaZooTerms(deal=_deal(parts.cards, move, deal), setting=_setting(parts.cards, setting))


def _whole(pattern: str, text: str) -> re.Match[str]:
    if not (found := re.fullmatch(pattern, text)):
        raise ValueError(text)
    return found


def _named(cards: Cards, name: str) -> str:
    """The id of the card with just this name."""
    for card in cards.values():
        if card.name == name:
            return card.id
    raise ValueError(name)


def _deal(cards: Cards, move: Move, deal: str) -> MoveDeal:
    if deal == f"Declare lane {move.subject}":
        return PlainDeal()
    label = _whole(f"{re.escape(move.verb.capitalize())}: (.+)", deal)[1]
    match move.verb:
        case "play":
            return PlayDeal(cost=int(_whole(r".+, for (\d+) aura", label)[1]))
        case "target":
            name, influence, whose, lane = _whole(
                r"(.+) \((\d+)\), (yours|theirs), lane (\d)", label
            ).groups()
            return TargetDeal(
                card=_named(cards, name), influence=int(influence), mine=whose == "yours", lane=int(lane) - 1
            )
        case "soar":
            name, lane = _whole(r"(.+), lane (\d) to \d", label).groups()
            return SourceDeal(card=_named(cards, name), lane=int(lane) - 1)
        case "use":
            return _used(cards, move, label)
        case "enhance":
            return EnhanceDeal(has_both_types=bool(_whole(r"Lane \d(, with \w+)?", label)[1]))
        case "trade":
            return TradeDeal(aura=_whole(rf"Get ({AURA}) (?:un)?tapped", label)[1])
        case "pay" | "choose" if AMOUNTS.fullmatch(label):
            return AuraDeal(amounts=tuple((aura, int(n)) for n, aura in re.findall(r"(\d+) (\w+)", label)))
        case "pay" | "choose":
            return _option(cards, label)
        case "skip":
            return SkipDeal(declines=_whole("No|None", label)[0] == "No")
    return PlainDeal()


def _used(cards: Cards, move: Move, label: str) -> SourceDeal:
    lanes = [None] if move.subject in ("caster", "their-caster") else range(4)
    for card in cards.values():
        number = f" (ability {move.args[-1]})" if len(card.activated) > 1 else ""
        for lane in lanes:
            if card.activated and label == _source_text(card, lane) + number:
                return SourceDeal(card=card.id, lane=lane)
    raise ValueError(label)


def _option(cards: Cards, label: str) -> MoveDeal:
    """The card whose ability comes first or saves a unit, or else one of the options of a `choose`."""
    for card in cards.values():
        lanes = [None, *range(4)] if card.type == "caster" else range(4)
        for lane in lanes:
            if card.abilities and label == _source_text(card, lane):
                return SourceDeal(card=card.id, lane=lane)
        for at, mode in enumerate(card.modes):
            text = _operations(cards, mode)
            if label == text[:1].upper() + text[1:]:
                return ModeDeal(card=card.id, mode=at)
    raise ValueError(label)


def _source_text(card: MetaZooCard, lane: int | None) -> str:
    return card.name if lane is None else f"{card.name}, lane {lane + 1}"


def _setting(cards: Cards, text: str) -> MetaZooSetting:
    if not (opening := OPENING.match(text)):
        raise ValueError(text)
    mission, lanes, rest = None, [], text[opening.end() :]
    if opening["mine"]:
        totals = int(opening["mine"]), int(opening["theirs"])
        mission = MissionForecast(totals=totals, mp=int(opening["mp"] or 0), lost=int(opening["lost"] or 0))
    while rest:
        side, rest = _enemy_side(cards, _whole("; they have (.+)", rest)[1])
        lanes.append(side)
    return MetaZooSetting(round=int(opening["round"]), mission=mission, lanes=tuple(lanes))


def _enemy_side(cards: Cards, text: str) -> tuple[EnemySide, str]:
    """The side that the text begins with, and the text that follows it."""

    def names(wanted: Callable[[MetaZooCard], bool]) -> str:
        found = [card.name for card in cards.values() if wanted(card) and card.name in text]
        return "|".join(map(re.escape, sorted(found, key=len, reverse=True))) or "(?!)"

    unit = re.compile(rf"(tapped )??({names(lambda card: card.is_unit)}) \((\d+)\)(?:, | and |(?= in lane ))")
    terras = names(lambda card: card.type == "terra")
    units = []
    while found := unit.match(text):
        units.append(EnemyUnit(card=_named(cards, found[2]), influence=int(found[3]), tapped=bool(found[1])))
        text = text[found.end() :]
    ending = rf"(?:nothing|(\d+) aura)? in lane (\d) \((?:razed|({terras}))\)(; they have .+|)"
    aura, lane, terra, rest = _whole(ending, text).groups()
    side = EnemySide(
        lane=int(lane) - 1,
        terra=_named(cards, terra) if terra else None,
        units=tuple(units),
        aura=int(aura or 0),
    )
    return side, rest


# An option of a `choose` was stored as its card text, so it is found by writing each as those releases did.

PRONOUNS = {"self": "this", "it": "it", "same": "it"}
LANES = {
    "here": " here",
    "any": "",
    "other": " in another lane",
    "adjacent": " in an adjacent lane",
    "event": " in that lane",
}
CLAUSES = {
    "damage": "deal {n} damage to {to}",
    "give": "give {to} {signed} Influence this round",
    "gain": "give {to} {signed} Influence for good",
    "hex": "put {n} Hex on {to}",
    "unhex": "remove {n} Hex from {to}",
    "return": "return {to} to hand",
    "discover": "Discover {n}",
    "ready_aura": "untap up to {n} aura",
    "search": "search your deck for up to {n} {cards}",
    "recover": "take up to {n} {cards} from your discard pile",
    "revive": "put up to {n} {cards} from your discard pile here",
    "raze": "raze this lane's Terra",
    "declare": "declare the Mission here",
}
MOVED = {"choose": "another lane", "adjacent": "an adjacent lane", "here": "this lane"}
CREATED = {"here": "here", "choose": "in an open lane", "each": "in each open lane"}
TOTALS = {
    "self": "this card's Influence",
    "it": "its Influence",
    "same": "the total Influence of the units last chosen",
    "hand": "the cards in {} hand",
    "discard": "the cards in {} discard pile",
    "mp": "{} MP",
    "aura": "{} aura",
    "lane_aura": "{} aura here",
    "margin": "the margin",
    "paid": "the aura paid",
}
STATES = {
    "declarer": "you declared the Mission",
    "mission": "a Mission is under way here",
    "priority": "you have priority",
    "done": "that did anything",
}


def _when(holds: object, text: str) -> str:
    return text if holds else ""


def _series(items: Sequence[str], last: str) -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _operations(cards: Cards, operations: Sequence[Operation], nested: bool = False) -> str:
    texts = []
    for number, op in enumerate(operations, 1):
        text, amount = _operation(cards, op), getattr(op, "n", 0)
        if isinstance(amount, Formula):
            text += f", where X is {_total(amount)}"
        texts.append(f"[{text}]" if op.op in ("if", "choose") and (nested or operations[number:]) else text)
    return ", then ".join(texts) or "do nothing"


def _operation(cards: Cards, op: Operation) -> str:
    amount = getattr(op, "n", 0)
    n, signed = (str(amount), f"{amount:+}".replace("-", "−")) if isinstance(amount, int) else ("X", "+X")
    to, plural = _picked(getattr(op, "to", "self")), _when(amount != 1, "s")
    subject = "the opponent {}s" if getattr(op, "who", "") == "opponent" else "{}"
    match op.op:
        case "heal" | "destroy" | "shatter" | "sacrifice" | "tap" | "untap":
            return f"{op.op} {to}"
        case "grant":
            return f"give {to} {op.keyword.capitalize()}{_when(amount != 1, f' {n}')} this round"
        case "duel":
            return f"have {to} Duel {_picked(op.vs)}"
        case "move":
            return f"move {to} to {MOVED[op.dest]}"
        case "create":
            return f"create {n} {cards[op.token].name} token{plural} {CREATED[op.dest]}"
        case "draw" | "mill" | "discard":
            return f"{subject.format(op.op)} {n} card{plural}" + _when(getattr(op, "random", 0), " at random")
        case "mp":
            return f"{subject.format('lose' if n[0] == '-' else 'score')} {n.lstrip('-')} MP"
        case "add_aura":
            aura = f"{n} {_when(op.tapped, 'tapped ')}aura"
            return f"borrow {aura} for this round" if op.loan else f"gain {aura}"
        case "choose":
            return "choose one: " + "; or ".join(_operations(cards, mode, True) for mode in op.modes)
        case "if":
            otherwise = _when(op.else_, f"; otherwise {_operations(cards, op.else_, True)}")
            return f"if {_condition(op.if_)}, {_operations(cards, op.then, True)}{otherwise}"
    found = _cards(getattr(op, "cards", Filter()), amount != 1)
    return CLAUSES[op.op].format(n=n, signed=signed, to=to, cards=found)


def _cards(wanted: Filter, plural: bool = False) -> str:
    before, after = [], []
    if isinstance(wanted, UnitFilter):
        states = {"tapped": wanted.tapped, "hexed": wanted.hexed, "damaged": wanted.damaged}
        before.append(_when(wanted.other, "other"))
        before += [_when(not is_so, "un") + word for word, is_so in states.items() if is_so is not None]
        before.append(_when(wanted.side == "theirs", "enemy"))
        after.append(_range("with Influence", wanted.min_inf, wanted.max_inf))
    flags = {"token": wanted.token, "Caster": wanted.caster}
    before += [_when(not is_so, "non-") + word for word, is_so in flags.items() if is_so is not None]
    noun = (wanted.type or "card").replace("terra", "Terra")
    if noun == "card" and isinstance(wanted, UnitFilter):
        noun = "unit"
    if noun == "unit" and (wanted.token or wanted.caster):
        noun = "token" if wanted.token else "Caster"
        before.remove(noun)
    if plural:
        noun = {"strategy": "strategies", "equipment": "equipment"}.get(noun, f"{noun}s")
    before += [wanted.aura or "", _when(wanted.not_aura, f"non-{wanted.not_aura}"), wanted.trait or ""]
    after += [
        _when(wanted.name, f"named {str(wanted.name).title()}"),
        _range("costing", wanted.min_cost, wanted.max_cost),
        _when(wanted.keyword, f"with {str(wanted.keyword).capitalize()}"),
        _when(wanted.symbol is not None, f"{'with' if wanted.symbol else 'without'} an aura symbol"),
    ]
    return " ".join(filter(None, [*before, noun, *after]))


def _range(lead: str, least: int | None, most: int | None) -> str:
    if least is None:
        return _when(most is not None, f"{lead} {most} or less")
    if most is None:
        return f"{lead} {least} or more"
    return f"{lead} {least}" + _when(least != most, f" to {most}")


def _a(noun: str) -> str:
    article = "an" if noun.startswith(("a", "e", "i", "o", "unt", "unh", "und")) else "a"
    return f"{article} {noun}".replace("an other ", "another ")


def _picked(selector: Selector) -> str:
    if isinstance(selector, str):
        return PRONOUNS[selector]
    pick, where = selector.pick, _when(selector.side == "mine", " of yours") + LANES[selector.lane]
    number = pick if isinstance(pick, int) else 1
    if pick == "all":
        return f"each {_cards(selector)}{where}"
    if pick in ("most", "least"):
        text = f"the {_cards(selector)}{where} with the {pick} Influence" + _when(
            selector.upto, ", if you wish"
        )
    elif selector.upto or number != 1:
        text = _when(selector.upto, "up to ") + f"{number} {_cards(selector, number != 1)}{where}"
    else:
        text = _a(_cards(selector)) + where
    text += _when(pick == "per_lane", " in each lane")
    return text + _when(selector.chooser == "opponent", " (the opponent chooses)")


def _total(amount: Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    if isinstance(counted := amount.count, UnitFilter):
        units = _when(counted.side == "mine", "your ") + _cards(counted, True)
        text = f"the number of {units}{LANES[counted.lane]}"
    elif counted:
        text = f"the number of {PRONOUNS[counted]}"
    else:
        text = TOTALS[str(amount.influence or amount.stat)].format(
            "your" if amount.who == "you" else "the opponent's"
        )
    text += _when(amount.max is not None, f" (at most {amount.max})")
    return _when(amount.times != 1, f"{amount.times} times ") + text


def _condition(test: Condition) -> str:
    if test.terra:
        return f"the Terra here is {_a(_cards(test.terra))}"
    if tests := test.all or test.any:
        parts = [f"({_condition(each)})" if each.all or each.any else _condition(each) for each in tests]
        return _series(parts, "and" if test.all else "or")
    if test.not_:
        return f"it is not so that {_condition(test.not_)}"
    if (n := test.n) is None:
        return STATES[str(test.is_)]
    bounds = {"at least": test.ge, "at most": test.le, "exactly": test.eq}
    limit = _series([f"{word} {_total(bound)}" for word, bound in bounds.items() if bound is not None], "and")
    if isinstance(n, int) or not isinstance(n.count, UnitFilter) or n.max is not None or n.times != 1:
        return f"{_total(n)} is {limit}"
    single = limit.endswith(" 1")
    lead = "there is" if single else "there are"
    if n.count.side == "mine":
        lead = "you have"
    return f"{lead} {limit} {_cards(n.count, not single)}{LANES[n.count.lane]}"
