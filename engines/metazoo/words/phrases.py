"""Selectors, amounts and conditions in words."""

from engines.core.words.phrases import capital, series
from engines.metazoo.components.vocabulary import Amount, Condition, Filter, Formula, Match, Selector

NAMED = {"self": "this", "it": "it", "same": "it"}
LANES = {
    "here": " here",
    "any": "",
    "other": " in another lane",
    "adjacent": " in an adjacent lane",
    "event": " in that lane",
}
TOTALS = {
    "margin": "the margin",
    "paid": "the aura paid",
    "mp": "{whose} MP",
    "aura": "{whose} aura",
    "lane_aura": "{whose} aura here",
}
STATES = {
    "declarer": "you declared the Mission",
    "mission": "a Mission is under way here",
    "priority": "you have priority",
    "done": "that did anything",
}


def cards(wanted: Filter, plural: bool = False) -> str:
    """As in "fire creature costing 3 or less"."""
    flags = {"token": wanted.token, "Caster": wanted.caster}
    before, after = [], []
    if isinstance(wanted, Match):
        before += ["other"] * wanted.other
        states = {"tapped": wanted.tapped, "hexed": wanted.hexed, "damaged": wanted.damaged}
        before += ["un" * (not is_so) + word for word, is_so in states.items() if is_so is not None]
        before += ["enemy"] * (wanted.side == "theirs")
        if (wanted.min_inf, wanted.max_inf) != (None, None):
            after.append(f"with Influence {_range(wanted.min_inf, wanted.max_inf)}")
    before += ["non-" * (not is_so) + word for word, is_so in flags.items() if is_so is not None]
    before += filter(None, [wanted.aura, wanted.not_aura and f"non-{wanted.not_aura}", wanted.trait])
    after += [f"named {wanted.name.title()}"] if wanted.name else []
    if (wanted.min_cost, wanted.max_cost) != (None, None):
        after.append(f"costing {_range(wanted.min_cost, wanted.max_cost)}")
    after += [f"with {capital(wanted.keyword)}"] if wanted.keyword else []
    after += [f"{'with' if wanted.symbol else 'without'} an aura symbol"] * (wanted.symbol is not None)
    noun: str = {"terra": "Terra"}.get(wanted.type or "", wanted.type) or (
        "unit" if isinstance(wanted, Match) else "card"
    )
    if noun == "unit" and (wanted.token or wanted.caster):  # a "token", not a "token unit"
        noun = "token" if wanted.token else "Caster"
        before.remove(noun)
    if plural:
        noun = {"strategy": "strategies", "equipment": "equipment"}.get(noun, f"{noun}s")
    return " ".join([*before, noun, *after])


def _range(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"{most} or less" if least is None else f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio' or noun.startswith(('unt', 'unh', 'und')) else 'a'} {noun}".replace(
        "an other ", "another "
    )


def every(selector: Selector) -> str:
    if isinstance(selector, str):
        return NAMED[selector]
    return "your " * (selector.side == "mine") + cards(selector, plural=True) + LANES[selector.lane]


def one(selector: Match) -> str:
    return a(cards(selector)) + " of yours" * (selector.side == "mine") + LANES[selector.lane]


def picked(selector: Selector) -> str:
    if isinstance(selector, str):
        return NAMED[selector]
    pick, mine, where = selector.pick, " of yours" * (selector.side == "mine"), LANES[selector.lane]
    if pick == "all":
        return f"each {cards(selector)}{mine}{where}"
    if pick in ("most", "least"):
        text = (
            f"the {cards(selector)}{mine}{where} with the {pick} Influence" + ", if you wish" * selector.upto
        )
    elif selector.upto or pick not in (1, "per_lane"):
        number = 1 if pick == "per_lane" else pick
        text = "up to " * selector.upto + f"{number} {cards(selector, number != 1)}{mine}{where}"
    else:
        text = one(selector)
    return (
        text
        + " in each lane" * (pick == "per_lane")
        + " (the opponent chooses)" * (selector.chooser == "opponent")
    )


def figure(amount: Amount) -> str:
    return str(amount) if isinstance(amount, int) else "X"


def total(amount: Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    whose = "your" if amount.who == "you" else "the opponent's"
    if amount.count is not None:
        text = f"the number of {every(amount.count)}"
    elif amount.influence:
        text = {
            "self": "this card's Influence",
            "it": "its Influence",
            "same": "the total Influence of the units last chosen",
        }[amount.influence]
    else:
        text = TOTALS.get(
            str(amount.stat), f"the cards in {{whose}} {'hand' if amount.stat == 'hand' else 'discard pile'}"
        )
    capped = text.format(whose=whose) if amount.stat else text
    capped += f" (at most {amount.max})" * (amount.max is not None)
    return capped if amount.times == 1 else f"{amount.times} times {capped}"


def where_x(amount: Amount) -> str:
    return f", where X is {total(amount)}" if isinstance(amount, Formula) else ""


def signed(amount: Amount) -> str:
    return f"{amount:+}".replace("-", "−") if isinstance(amount, int) else "+X"


def condition(test: Condition) -> str:
    if test.n is not None:
        bounds = {"at least": test.ge, "at most": test.le, "exactly": test.eq}
        limit = series([f"{word} {total(bound)}" for word, bound in bounds.items() if bound is not None])
        counted = (
            test.n.count if isinstance(test.n, Formula) and test.n.max is None and test.n.times == 1 else None
        )
        if isinstance(counted, Match):
            single = limit.endswith(" 1")
            lead = "you have" if counted.side == "mine" else "there is" if single else "there are"
            return f"{lead} {limit} {cards(counted, not single)}{LANES[counted.lane]}"
        return f"{total(test.n)} is {limit}"
    if test.terra:
        return f"the Terra here is {a(cards(test.terra))}"
    if test.all or test.any:
        parts = [
            f"({condition(each)})" if each.all or each.any else condition(each)
            for each in test.all or test.any or ()
        ]
        return series(parts, "and" if test.all else "or")
    return f"it is not so that {condition(test.not_)}" if test.not_ else STATES[str(test.is_)]
