"""The nouns that can be shown as emojis, each with its mark.

Labels, refusals and pictures cannot show a mark, so they pass their text through `plain`.
"""

from engines.core.i18n import N_, NP_, is_aloud, ngettext, npgettext, pgettext
from engines.core.words.phrases import amount
from engines.core.words.symbols import beside, shown, symbol

ITEM_NAMES = {
    "wood": NP_("an item", "wood"),
    "food": NP_("an item", "food"),
    "stone": NP_("an item", "stone"),
    "cloth": NP_("an item", "cloth"),
    "gold": NP_("an item", "gold"),
    "coin": NP_("an item", "coin"),
}
WORKERS = {"round": N_("{icon}round worker"), "square": N_("{icon}square worker")}
LANDSCAPE_NAMES = {
    "forest": NP_("a landscape", "forest"),
    "meadow": NP_("a landscape", "meadow"),
    "mountain": NP_("a landscape", "mountain"),
    "settlement": NP_("a landscape", "settlement"),
}


def plain(text: str) -> str:
    """The text in words alone."""
    return shown(text)


def _instead(key: str, words: str) -> str:
    return words if is_aloud() else symbol(key, words)


def icon(key: str) -> str:
    """A picture to go before its noun, because alone it would not tell a newcomer what it is."""
    return "" if is_aloud() else beside(key, "")


def item(kind: str) -> str:
    return _instead(kind, ITEM_NAMES[kind]())


def landscape(kind: str) -> str:
    return _instead(kind, LANDSCAPE_NAMES[kind]())


def worker(shape: str) -> str:
    return WORKERS[shape](icon=icon(shape))


def coins() -> str:
    return _instead("coin", pgettext("an item, in the plural", "coins"))


def counted_item(number: int, kind: str) -> str:
    """An item's name in the form that goes with a number."""
    if kind == "coin":
        return _instead(kind, npgettext("after a number", "coin", "coins", number))
    return item(kind)


def items(number: int, kind: str) -> str:
    """As in "3 wood" or "2 coins"."""
    return amount(number, counted_item(number, kind))


def helm_points(number: int, least: int | None = None) -> str:
    """As in "2 helm points", or with a lower `least`, "1 to 2 helm points"."""
    noun = _instead("helm", npgettext("after a number", "helm point", "helm points", number))
    if least is None or least == number:
        return amount(number, noun)
    return amount(pgettext("a range of numbers", "{low} to {high}", low=least, high=number), noun)


def steps(number: int) -> str:
    return ngettext("{count} {icon}step", "{count} {icon}steps", number, icon=icon("step"))


def cartographer_steps(number: int) -> str:
    return ngettext(
        "{count} {icon}cartographer step", "{count} {icon}cartographer steps", number, icon=icon("step")
    )


def double_tiles(number: int) -> str:
    return ngettext("{count} {icon}double tile", "{count} {icon}double tiles", number, icon=icon("tile"))
