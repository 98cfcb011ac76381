"""What happened to units, in sentences."""

from typing import Any

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import signed
from engines.core.words.symbols import beside
from engines.metazoo.words import symbols
from engines.metazoo.words.names import KEYWORDS


def sentence(kind: str, data: dict[str, Any], units: str, card: str) -> str:
    """An event about units. `units` names them, and `card` the card behind it if there is one."""
    count, n, lane = len(data["units"]), data.get("n", 0), data.get("lane", 0) + 1
    match kind:
        case "damage":
            damage = symbols.measure(n, "damage", pgettext("after a number", "damage"))
            if card:
                return _("{card} dealt {damage} to {units}.", card=card, damage=damage, units=units)
            return ngettext(
                "{units} took {damage}.", "{units} took {damage}.", count, units=units, damage=damage
            )
        case "dispel":
            return _dispelled(data["cause"], units, count, card)
        case "saved":
            return _("{card} saved {units}.", card=card, units=units)
        case "duel":
            return _("{units} fought a Duel.", units=units)
        case "move" if card:
            return _("{unit} moved to lane {lane}.", unit=units, lane=lane)
        case "move":
            return _("{unit} soared to lane {lane}.", unit=units, lane=lane)
        case "reach":
            return _("It reaches lane {lane}.", lane=lane)
        case "give":
            return ngettext(
                "{units} got {change} for the round.",
                "{units} got {change} for the round.",
                count,
                units=units,
                change=signed(n),
            )
        case "gain":
            return ngettext(
                "{units} gained {change}.", "{units} gained {change}.", count, units=units, change=signed(n)
            )
        case "grant":
            return ngettext(
                "{units} got {keyword} for the round.",
                "{units} got {keyword} for the round.",
                count,
                units=units,
                keyword=KEYWORDS[data["keyword"]],
            )
        case "hex":
            hexes = symbols.amount(n, "hex", pgettext("Hex counters", "Hex"))
            return _("{card} put {hexes} on {units}.", card=card, hexes=hexes, units=units)
        case "unhex":
            hexes = beside("hex", pgettext("Hex counters", "Hex"))
            return _("{card} took {hexes} off {units}.", card=card, hexes=hexes, units=units)
        case "heal":
            return ngettext("{units} was healed.", "{units} were healed.", count, units=units)
        case "return":
            return ngettext("{units} was returned.", "{units} were returned.", count, units=units)
        case "tap":
            return ngettext("{units} was tapped.", "{units} were tapped.", count, units=units)
    return ngettext("{units} was untapped.", "{units} were untapped.", count, units=units)


def _dispelled(cause: str, units: str, count: int, card: str) -> str:
    match cause:
        case "destroy" if not card:  # no card is behind what a Mission destroys
            return ngettext(
                "{units} was lost to {destruction}.",
                "{units} were lost to {destruction}.",
                count,
                units=units,
                destruction=symbols.keyword("destruction"),
            )
        case "destroy":
            return ngettext("{units} was destroyed.", "{units} were destroyed.", count, units=units)
        case "shatter":
            return ngettext("{units} was shattered.", "{units} were shattered.", count, units=units)
        case "sacrifice":
            return ngettext("{units} was sacrificed.", "{units} were sacrificed.", count, units=units)
    return ngettext("{units} was Dispelled.", "{units} were Dispelled.", count, units=units)
