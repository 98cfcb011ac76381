"""A card's wording, generated from its record (MZ-103)."""

from engines.core.words.phrases import capital, series
from engines.metazoo.components.abilities import WATCHING, Ability, Activated, Cost, Static, Triggered
from engines.metazoo.components.cards import Card, walk
from engines.metazoo.components.vocabulary import Filter, Match
from engines.metazoo.words import phrases
from engines.metazoo.words.operations import Cards, keyword_text, operations_text
from engines.metazoo.words.phrases import condition, every, figure, picked, signed, where_x

SHARED_TRIGGERS = ("play", "declare", "resolve", "round_start", "round_end", *WATCHING)
TRIGGERS = {
    "play": "On Play",
    "dispelled": "When this is Dispelled",
    "moved": "When this moves",
    "declare": "On Mission Declaration",
    "resolve": "After a Mission {here}",
    "win": "When you win a Mission {here}",
    "lose": "When you lose a Mission {here}",
    "overwhelm": "Overwhelm {by}",
    "unit_entered": "When {unit} enters play",
    "unit_moved": "When {unit} has moved",
    "unit_dispelled": "When {unit} is Dispelled{cause}",
    "card_played": "When you play {card} {here}",
    "enhance": "When you enhance {lane}",
    "round_start": "At the start of a round",
    "round_end": "At the end of a round",
    "turn_end": "After each of your turns",
}
IMMUNITIES = {
    "damage": "damaged",
    "hex": "hexed",
    "move": "moved",
    "return": "returned",
    "tap": "tapped by effects",
    "destroy": "destroyed",
    "target": "chosen by the opponent",
}
CAUSES = {
    "damage": " by damage",
    "destroy": " by being destroyed",
    "shatter": " by Shatter",
    "sacrifice": " as a sacrifice",
}


def wording(cards: Cards, card: Card) -> str:
    keywords = [capital(word) + f" {n}" * (n > 1) for word, n in card.keywords.items() if n]
    return " ".join(
        [
            *[f"{', '.join(keywords)}."] * bool(keywords),
            *(ability_text(cards, card, each) for each in card.abilities),
        ]
    )


def lasting_wording(cards: Cards, terra: Card) -> str:
    """What a Terra in play still does."""
    lasting = (each for each in terra.abilities if not (isinstance(each, Triggered) and each.on == "play"))
    return " ".join(ability_text(cards, terra, each) for each in lasting)


def ability_text(cards: Cards, card: Card, ability: Ability) -> str:
    notes = ["even before it is played"] * ability.field
    if ability.who:
        notes.append({"owner": "for its owner", "active": "for the player in turn"}[ability.who])
    notes += ["once a round"] * getattr(ability, "once", False) + ["either player"] * getattr(
        ability, "either", False
    )
    if card.type == "terra" and not ability.who and _serves_twice(ability):
        notes.append("once for each player")
    aside = f" ({', '.join(notes)})" * bool(notes)
    provided = f"if {condition(ability.if_)}, " if ability.if_ else ""
    if isinstance(ability, Activated):
        return f"{_cost(ability.cost)}{aside}: {provided}{operations_text(cards, ability.do)}."
    if isinstance(ability, Triggered):
        deeds = operations_text(cards, ability.do)
        may = "if you wish, " if deeds.startswith(("the ", "if ", "[")) else "you may "
        body = provided + may * ability.may + deeds
        return f"{capital(body)}." if card.type == "strategy" else f"{_trigger(ability)}{aside}: {body}."
    return f"{capital(provided + _static(cards, ability))}{aside}."


def _serves_twice(ability: Ability) -> bool:
    """Whether a Terra's ability, applied for each player, can reach the same unit both times."""
    if isinstance(ability, Activated) or getattr(ability, "static", "") in ("cannot", "keyword"):
        return getattr(ability, "keyword", "") == "destruction"
    if isinstance(ability, Triggered) and ability.on not in SHARED_TRIGGERS:
        return False
    if isinstance(ability, Triggered) and ability.watch:
        return ability.watch.side == "any"
    reached = (getattr(part, "to", None) for part in walk([ability]))
    return any(isinstance(to, Match) and to.side == "any" for to in reached)


def _trigger(ability: Triggered) -> str:
    text = TRIGGERS[ability.on].format(
        here="anywhere" if ability.anywhere else "here",
        lane="any lane" if ability.anywhere else "this lane",
        by=ability.by,
        unit=ability.watch and phrases.one(ability.watch),
        cause=CAUSES.get(ability.cause or "", ""),
        card=phrases.a(phrases.cards(ability.cards or Filter())),
    )
    return text + ", anywhere" * (ability.anywhere and ability.on in ("declare", "overwhelm"))


def _cost(cost: Cost) -> str:
    parts = ["tap"] * cost.tap + [
        f"{n} {'aura' if aura == 'any' else f'{aura} aura'}" for aura, n in cost.aura.items() if n
    ]
    parts += ["all your aura"] * cost.all_aura + [f"discard {cost.discard}"] * bool(cost.discard)
    parts += [f"sacrifice {picked(cost.sacrifice)}"] if cost.sacrifice is not None else []
    return capital(", ".join(parts) or "free")


def _static(cards: Cards, ability: Static) -> str:
    if ability.static == "cost":
        n = ability.n
        change = f"{signed(n)}{where_x(n)}"
        if not isinstance(n, int) and n.times < 0:
            change = f"X less{where_x(n.model_copy(update={'times': -n.times}))}"
        return (
            f"this costs {change}"
            if ability.cards == "self"
            else f"your {phrases.cards(ability.cards, True)} cost {change}"
        )
    if ability.static == "side" or ability.static == "destruction" or ability.static == "mp":
        text = {
            "side": "your total here is {}",
            "destruction": "you have {} Destruction here",
            "mp": "Missions that you win here score {} MP",
        }
        return text[ability.static].format(signed(ability.n)) + where_x(ability.n)
    single = isinstance(ability.to, str) or ability.to.type == "equipment"
    subject = f"{every(ability.to)} {'has' if single else 'have'}"
    if ability.static == "instead":
        unit = every(ability.to) if isinstance(ability.to, str) else phrases.one(ability.to)
        return (
            f"if {unit} would be Dispelled, it stays unharmed; {operations_text(cards, ability.do)} instead"
        )
    if ability.static == "cannot":
        return f"{every(ability.to)} cannot be {series([IMMUNITIES[what] for what in ability.what], 'or')}"
    if ability.static == "keyword":
        return f"{subject} {keyword_text(ability.keyword, ability.n)}{where_x(ability.n)}"
    if ability.static == "armor":
        takes = f"{'takes' if single else 'take'} {figure(ability.n)} less from each hit"
        return f"{every(ability.to)} {takes}{where_x(ability.n)}"
    return f"{subject} {signed(ability.n)} Influence{where_x(ability.n)}"
