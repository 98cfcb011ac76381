"""A square's lasting powers in words, each short enough for a picture."""

from engines.core.i18n import N_, NP_, _, is_aloud, ngettext, pgettext
from engines.core.words.phrases import amount, capital, labelled, noted, slashes, sum_of
from engines.galaxy.components.dice import COLOURS
from engines.galaxy.components.squares import (
    BuildCredit,
    BuildDiscount,
    KeepBuilders,
    PhaseIncome,
    Power,
    Reassign,
    ShipBonus,
)
from engines.galaxy.words.dice import chip_count, dice_count
from engines.galaxy.words.names import any_colour, colour_name, die_name, face_name

PERMISSIONS = {
    "dictate_repeat": N_("May Dictate repeatedly"),
    "scout_on_top": N_("Scouted tiles may go on top"),
    "rearrange": N_("Explore: may reorder and turn over stacked tiles"),
    "extra_tile": N_("Explore: draw 1 more tile"),
    "trade_buy_vp": N_("After a Trade, may buy 1 chip for $1"),
}
INCOME_PER = {
    "good_on_world": N_("{gain} per good on a {colour} world"),
    "good_die": N_("{gain} per {colour} die as a good"),
    "citizen": N_("{gain} per {colour} citizen"),
    "citizen_pair": N_("{gain} per 2 {colour} citizens"),
}
INCOME_IF = {
    "sole_most_devs": N_("{income} if most developments"),
    "sole_costliest_world": N_("{income} if costliest world"),
}
# By kind, and by whether only those with a reassign power are meant, or only the others, or all.
DISCOUNTED = {
    ("dev", None): NP_("tiles that cost less", "developments"),
    ("dev", True): NP_("tiles that cost less", "reassign developments"),
    ("dev", False): NP_("tiles that cost less", "non-reassign developments"),
    ("world", None): NP_("tiles that cost less", "worlds"),
    ("world", True): NP_("tiles that cost less", "reassign worlds"),
    ("world", False): NP_("tiles that cost less", "non-reassign worlds"),
}
ON_BUILDING = {"dev": N_("New development: {effect}"), "world": N_("New world: {effect}")}


def power_text(power: Power) -> str:
    match power.op:
        case "reassign":
            return _reassign_text(power)
        case "income" | "income_vp":
            return labelled(face_name(power.phase), income_text(power))
        case "dictate_moves":
            return ngettext("Dictate moves up to {count} die", "Dictate moves up to {count} dice", power.n)
        case "goods_limit":
            return ngettext("Worlds hold {count} good", "Worlds hold {count} goods", power.n)
        case "extra_workers":
            return ngettext(
                "{phase}: extra {colours} worker",
                "{phase}: extra {colours} workers",
                len(power.dice),
                phase=face_name(power.phase),
                colours=sum_of(map(die_name, power.dice)),
            )
        case "stock_bonus":
            return capital(_("{colour} Stock: +${credits}", colour=die_name(power.color), credits=power.n))
        case "scout_credit":
            return _("First {colour} Scout: ${credits}", colour=die_name(power.color), credits=power.n)
        case "discount":
            return _discount_text(power)
        case "build_credit":
            return _build_credit_text(power)
        case "keep_builders":
            return _keep_builders_text(power)
        case "trade_credit" | "consume_credit" | "consume_vp":
            return _ship_bonus_text(power)
    return PERMISSIONS[power.op]()


def income_text(power: PhaseIncome) -> str:
    """What an income pays, without its phase."""
    text = f"${power.n}" if power.op == "income" else chip_count(power.n)
    if power.per and power.color:
        text = INCOME_PER[power.per](gain=text, colour=colour_name(power.color))
    return INCOME_IF[power.when](income=text) if power.when else text


def _reassign_text(power: Reassign) -> str:
    if power.when:
        return _("May move {dice} if most blue worlds, 1 if tied", dice=dice_count(power.max))
    dice = _movable_dice(power)
    source = face_name(power.source) if power.source else ""
    if power.to == "selected":
        if power.source:
            return _("May move {dice} from {source} to your phase", dice=dice, source=source)
        return _("May move {dice} to your phase", dice=dice)
    targets = slashes(map(face_name, power.to))
    if power.source and power.to:
        return _("May move {dice} from {source} to {targets}", dice=dice, source=source, targets=targets)
    if power.source:
        return _("May move {dice} from {source}", dice=dice, source=source)
    if power.to:
        return _("May move {dice} to {targets}", dice=dice, targets=targets)
    return _("May move {dice}", dice=dice)


def _movable_dice(power: Reassign) -> str:
    if power.pair:
        return _("2 dice of one column")
    if not power.dice:
        return dice_count(power.max)
    left_out = [colour for colour in COLOURS if colour not in power.dice]
    if len(left_out) == 1:
        return _("{number} non-{colour}", number=power.max, colour=die_name(left_out[0]))
    return amount(power.max, slashes(map(die_name, power.dice)))


def _discount_text(power: BuildDiscount) -> str:
    if power.worlds and power.kind == "world" and power.reassign is None:
        tiles = pgettext("tiles that cost less", "{colours} worlds", colours=any_colour(power.worlds))
    else:
        tiles = noted(DISCOUNTED[power.kind, power.reassign](), [any_colour(power.worlds)])
    if is_aloud():
        text = _(
            "{tiles} cost {number} less (at least {floor})", tiles=tiles, number=power.n, floor=power.floor
        )
    else:
        text = _("{tiles} cost {number} less (min. {floor})", tiles=tiles, number=power.n, floor=power.floor)
    return capital(text)


def _build_credit_text(power: BuildCredit) -> str:
    colours = any_colour(power.worlds)
    if power.kind == "dev":
        return noted(_("${credits} per new development", credits=power.n), [colours])
    if power.worlds:
        return _("${credits} per new {colours} world", credits=power.n, colours=colours)
    return _("${credits} per new world", credits=power.n)


def _keep_builders_text(power: KeepBuilders) -> str:
    if power.color:
        effect = _("{colour} dice go back to cup", colour=colour_name(power.color))
    else:
        effect = ngettext("{count} die may go back to cup", "{count} dice may go back to cup", power.max)
    return ON_BUILDING[power.kind](effect=effect)


def _ship_bonus_text(power: ShipBonus) -> str:
    gain = chip_count(power.n) if power.op == "consume_vp" else f"${power.n}"
    colours = any_colour(power.worlds)
    if power.op == "trade_credit":
        if power.worlds:
            return _("Trade on {colours}: +{gain}", colours=colours, gain=gain)
        return _("Trade: +{gain}", gain=gain)
    if power.worlds:
        return _("Consume on {colours}: +{gain}", colours=colours, gain=gain)
    return _("Consume: +{gain}", gain=gain)
