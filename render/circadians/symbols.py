"""The game's palette, its dice, and resources and effects as icons."""

from collections.abc import Sequence

from engines.circadians.components.effects import Effect
from engines.circadians.state import Board, OwnedDie
from engines.circadians.words.amounts import values_text
from engines.core.counts import kinds
from engines.core.i18n import NP_, _, pgettext
from engines.core.words.phrases import signed
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word

GOODS = (
    ("water", "#5cc2ff"),
    ("sprout", "#6fe07a"),
    ("lightning-bolt", "#ffdf4d"),
    ("diamond-stone", "#ff6f7d"),
    ("dice-5", "#f4f6fb"),
    ("cards", "#e2c9a0"),
)
TRACKS = {"green": "#3fa34d", "yellow": "#f0d020", "red": "#c9434f"}
PLACES = {
    "foundry": ("anvil", "#b5622d"),
    "laboratory": ("flask", "#2f8f6b"),
    "market": ("scale-balance", "#a8823a"),
    "academy": ("school", "#5a6fd0"),
    "control": ("compass-rose", "#2f8aa8"),
    "mining": ("pickaxe", "#a8455c"),
    "hq": ("domain", "#7a5cb8"),
    "depository": ("package-variant-closed", "#78862c"),
    "negotiation": ("handshake", "#6d7d96"),
}
HARVESTER, FARM, UPGRADE, EACH_HARVEST = "tractor-variant", "greenhouse", "rocket-launch", "autorenew"
# A seat's number could be taken for a die's value, and a letter for a row of the Depository.
EMBLEMS, RIVAL_EMBLEM = ("triangle", "cards-heart", "moon-waning-crescent", "cards-club"), "robot"
STEPS = {"step1": "±1", "step2": "±2"}
ADJUSTMENTS = {"flip": NP_("beside a die's icon", "flip"), "any": NP_("beside a die's icon", "any")}
# For the effects that have no figures: an icon, and before it a sign or else a verb.
EFFECT_ICONS = {
    "take_farm": FARM,
    "take_upgrade": UPGRADE,
    "lose_farm": FARM,
    "lose_upgrade": UPGRADE,
    "move": HARVESTER,
    "play_item": "cards",
    "reveal_caches": "treasure-chest",
    "score": "star",
}
SIGNS = {"take_farm": "+", "take_upgrade": "+", "lose_farm": "−", "lose_upgrade": "−", "score": "+"}
VERBS = {
    "move": NP_("a verb before a harvester's icon", "step"),
    "play_item": NP_("a verb before a card's icon", "play"),
    "reveal_caches": NP_("a verb before a cache's icon", "see"),
}


def adjustment(mode: str) -> str:
    """How a die may be changed, in a sign or a word."""
    return STEPS[mode] if mode in STEPS else ADJUSTMENTS[mode]()


def effect_lead(op: str) -> str:
    """What stands before one of the `EFFECT_ICONS`."""
    return SIGNS[op] if op in SIGNS else VERBS[op]()


def fee_change(delta: int) -> str:
    return _("fee {change}", change=signed(delta))


def space_label(values: Sequence[int]) -> str:
    """The values that a space takes, unless it takes all."""
    return values_text(values) if len(values) < 6 else ""


def good(kind: int, size: int) -> Canvas:
    return sign(GOODS[kind][0], size, GOODS[kind][1])


@cached_piece
def goods(bundle: tuple[int, ...], size: int, lead: str = "") -> Canvas:
    parts = [Canvas.row([word(f"{lead}{bundle[kind]}", size), good(kind, size)], 0) for kind in kinds(bundle)]
    return Canvas.row(parts or [word("0", size, theme.MUTED)], size // 10)


def exchange(price: Sequence[int], result: Canvas, size: int) -> Canvas:
    arrow = sign("arrow-right-thick", size * 3 // 4, theme.GOLD)
    return Canvas.row([goods(tuple(price), size), arrow, result], 0) if any(price) else result


@cached_piece
def glyph(effect: Effect, size: int) -> Canvas:
    """An effect in the least room."""
    at = getattr(effect, "at", "any")
    parts = [sign(PLACES[at][0], size)] if at in PLACES else []
    if effect.op == "gain":
        parts.append(goods(effect.get, size))
    elif effect.op == "on_visit":
        parts.append(goods(effect.get, size, "+"))
    elif effect.op == "lose":
        parts.append(goods(effect.what, size, "−"))
    elif effect.op == "income":
        parts += [goods(effect.get, size), sign(EACH_HARVEST, size, theme.MUTED)]
    elif effect.op == "discount":
        alike = len(kinds(effect.off)) > 1 and len(set(effect.off) - {0}) == 1
        parts.append(word(f"−{max(effect.off)}", size) if alike else goods(effect.off, size, "−"))
    elif effect.op == "surcharge":
        parts += [word(pgettext("a verb before a price", "pay"), size), goods(effect.pay, size)]
    elif effect.op == "adjust":
        parts += [sign("dice-5", size), word(adjustment(effect.mode), size)]
    elif effect.op == "fee":
        parts.append(word(fee_change(effect.delta), size))
    elif effect.op == "farm_boost":
        parts += [sign(FARM, size), word(signed(effect.n), size)]
    elif effect.op == "closed":
        parts.append(sign("lock", size))
    else:
        parts += [word(effect_lead(effect.op), size), sign(EFFECT_ICONS[effect.op], size)]
    return Canvas.row(parts, 2)


def emblems(board: Board) -> tuple[str, ...]:
    """The icon of each seat, and then the Rival's."""
    return (*EMBLEMS[: len(board.bases)], RIVAL_EMBLEM)


def die(board: Board, placed: OwnedDie, size: int) -> Canvas:
    return pieces.owned_die(size, theme.SEATS[placed.owner], placed.value, emblems(board)[placed.owner])


def space(
    canvas: Canvas, rect: Rect, board: Board, placed: OwnedDie | None, label: str = "", key: str = ""
) -> None:
    """A place for a die. `key` is how the board names it if the last turn filled it."""
    if placed is None:
        canvas.place_at(pieces.socket(rect.width, theme.WELL, "" if label else "cube-outline"), rect.centre)
        if label:
            size = max(theme.SMALL, rect.height * 2 // 5)
            canvas.text(rect.centre, label, size, theme.MUTED, align="centre", room=rect.width - 4)
        return
    if key in board.fresh:
        canvas.box(rect.inset(-4), theme.FRESH, rect.width // 5 + 3)
    canvas.place_at(die(board, placed, rect.width), rect.centre)
