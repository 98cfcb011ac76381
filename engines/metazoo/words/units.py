"""What has become of a unit in play, beyond what its card says."""

from engines.core.words.phrases import count
from engines.metazoo.rules import actions
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.sources import use_key
from engines.metazoo.state import Frame, Unit


def remarks(facts: Facts, unit: Unit, lane: int) -> list[str]:
    """As it is seen in that lane, which a Gigantic unit may only reach."""
    table, card = facts.table, facts.cards[unit.card]
    keys = [use_key(Frame(unit.owner, uid=unit.uid, ability=at), card) for at in range(len(card.abilities))]
    destruction = facts.keyword("destruction", unit)
    marks = [
        (facts.influence(unit) != card.influence, f"printed {card.influence}"),
        (unit.lane != lane, f"reaching in from lane {unit.lane + 1}"),
        (unit.lane == lane and unit.reach >= 0, f"counts in lane {unit.reach + 1} too"),
        (unit.tapped, "tapped, so it does not count"),
        (unit.damage, f"{unit.damage} damage"),
        (unit.hexes, count(unit.hexes, "Hex counter")),
        (destruction and unit.lane == lane, f"Destruction {destruction}"),
        (facts.keyword("soar", unit), "Soar"),
        (card.symbol and unit.lane == lane, "aura symbol"),
        (any(key in table.used for key in keys), "ability used this round"),
        (actions.soar_key(unit, card) in table.used, "has soared this round"),
    ]
    return [text for holds, text in marks if holds]
