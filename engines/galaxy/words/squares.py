"""What a square does, generated from its effects. Each phrase is short enough for a picture."""

from engines.core import Topic
from engines.core.words.phrases import count
from engines.core.words.text_board import sentences
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import EndBonus, Income, Now, Power, Reassign, Square
from engines.galaxy.rules.dice import COLOURS

PERMISSIONS = {
    "dictate_repeat": "May Dictate repeatedly",
    "scout_on_top": "Scouted tiles may go on top",
    "rearrange": "Explore: may reorder and turn over stacked tiles",
    "extra_tile": "Explore: draw 1 more tile",
    "trade_buy_vp": "After a Trade, may buy 1 chip for $1",
}
PER = {
    "good_on_world": " per good on a {colour} world",
    "good_die": " per {colour} die as a good",
    "citizen": " per {colour} citizen",
    "citizen_pair": " per 2 {colour} citizens",
    None: "",
}
WHEN = {"sole_most_devs": " if most developments", "sole_costliest_world": " if costliest world", None: ""}
ENDS = {
    "per_dev": "{n} per {which}development",
    "dev_cost_share": "1/{div} of your {which}developments' cost",
    "per_world": "{n} per {colour} world",
    "world_cost_share": "1/{div} of your {colour} worlds' cost",
    "per_die_color": "{n} per colour of die",
    "per_dice_set": "{n} per {size} {colour} dice",
    "per_good": "{n} per good",
    "chip_triangle": "1, 2, 3… for 1, 3, 6… chips",
}
SHIPPING = {
    "trade_credit": "Trade{on}: +${n}",
    "consume_credit": "Consume{on}: +${n}",
    "consume_vp": "Consume{on}: +{n} chip",
}
INCOME = "It pays at the end of that phase whenever it happens, even if you have no worker in it (RG-24)."
# What a tile's few words leave unsaid.
MEANINGS = {
    "reassign": "You may use it once a round, after selecting a phase and before you lock (RG-18).",
    "most_blue_worlds": "Blue worlds are compared with your best opponent's as the round starts (RG-56).",
    "income": INCOME,
    "income_vp": INCOME,
    "good_die": "The die's own colour counts, on any world (RG-62).",
    "good_on_world": "The world's colour counts, whatever the die's (RG-62).",
    "citizen": "A citizen is a die in your Citizenry.",
    "citizen_pair": "A citizen is a die in your Citizenry, and an odd one counts as two (RG-62).",
    "sole_most_devs": "You must have more developments than every opponent (RG-62).",
    "sole_costliest_world": "One of your worlds must cost more than every world of every opponent (RG-62).",
    "extra_workers": "They work whenever that phase happens, and cost nothing to get back (RG-59).",
    "discount": "Such a tile needs that many dice fewer, and still scores its full cost (RG-35).",
    "gain_good": "A new die is put on this world, ready to be shipped (RG-53).",
    "chip_triangle": "It scores 1 more for 1 chip, 2 for 3 chips, 3 for 6, 4 for 10, and so on (RG-63).",
}
REASSIGNING = {True: "reassign ", False: "non-reassign ", None: ""}
NOUNS = {"dev": "development", "world": "world"}


def now_text(effect: Now) -> str:
    match effect.op:
        case "credits":
            return f"gain ${effect.n}"
        case "start_credits":
            return f"start with ${effect.n}"
        case "gain_die":
            return f"+{effect.n} {effect.color} to {'cup' if effect.to == 'cup' else 'Citizenry'}"
        case "gain_good":
            return f"a {effect.color} good"
        case "remove_die":
            return "lose a die"


def power_text(power: Power) -> str:
    worlds = "/".join(getattr(power, "worlds", ()))
    match power.op:
        case "reassign":
            return _reassign_text(power)
        case "income" | "income_vp":
            return _income_text(power)
        case "dictate_moves":
            return f"Dictate moves up to {power.n} dice"
        case "goods_limit":
            return f"Worlds hold {power.n} goods"
        case "extra_workers":
            plural = "s" * (len(power.dice) > 1)
            return f"{power.phase.capitalize()}: extra {' + '.join(power.dice)} worker{plural}"
        case "stock_bonus":
            return f"{power.color.capitalize()} Stock: +${power.n}"
        case "scout_credit":
            return f"First {power.color} Scout: ${power.n}"
        case "discount":
            which = f"{worlds} {REASSIGNING[power.reassign]}{NOUNS[power.kind]}s".strip().capitalize()
            return f"{which} cost {power.n} less (min. {power.floor})"
        case "build_credit":
            return " ".join(f"${power.n} per new {worlds} {NOUNS[power.kind]}".split())
        case "keep_builders":
            dice = f"{power.color} dice go" if power.color else f"{power.max} dice may go"
            return f"New {NOUNS[power.kind]}: {dice} back to cup"
        case "trade_credit" | "consume_credit" | "consume_vp":
            return SHIPPING[power.op].format(on=worlds and f" on {worlds}", n=power.n)
    return PERMISSIONS[power.op]


def end_text(end: EndBonus) -> str:
    points = ENDS[end.op].format(
        n=end.n, div=end.div, size=end.size, colour=end.color, which=REASSIGNING[end.reassign]
    )
    return f"End: {points}"


def powers_text(square: Square) -> str:
    """What still matters once it is built."""
    texts = [power_text(power) for power in square.powers]
    if len(texts) == 2:
        (when, _, what), (other_when, _, other_what) = (text.partition(": ") for text in texts)
        if what and what == other_what:
            return f"{when}, {other_when}: {what}"
        if when == other_when:
            return f"{when}: {what}, and {other_what}"
    return "; ".join(texts)


def effects_text(square: Square) -> str:
    now = ", ".join(map(now_text, square.now))
    parts = [now and f"When built: {now}", powers_text(square), end_text(square.end) if square.end else ""]
    return "; ".join(filter(None, parts))


def kind_text(square: Square) -> str:
    return f"{square.color} world" if square.color else "development"


def square_label(square: Square) -> str:
    return f"{square.name} ({kind_text(square)}, {square.cost})"


def component_topics(parts: GalaxyParts) -> list[Topic]:
    topics = []
    for die in parts.dice:
        text = f"Faces: {', '.join(die.faces)}. Matches worlds: {', '.join(die.matches) or 'none'}."
        topics.append(Topic(f"{die.color} die", f"{die.name} dice ({die.color})", text))
    for square in parts.squares.values():
        kind = f"A {kind_text(square)} that costs and scores {square.cost}"
        text = sentences(kind, effects_text(square), *_meanings(square))
        if reverse := parts.reverse.get(square.id):
            text += f" Its other side is {square_label(parts.squares[reverse])}."
        topics.append(Topic(square.name, square.name, text))
    return topics


def _meanings(square: Square) -> list[str]:
    effects = (*square.now, *square.powers, *filter(None, [square.end]))
    keys = [getattr(effect, field, None) for effect in effects for field in ("op", "per", "when")]
    return list(dict.fromkeys(MEANINGS[key] for key in keys if key in MEANINGS))


def _reassign_text(power: Reassign) -> str:
    if power.when:
        return f"May move {power.max} dice if most blue worlds, 1 if tied"
    left_out = [colour for colour in COLOURS if colour not in power.dice]
    colours = f"non-{left_out[0]}" if len(left_out) == 1 else "/".join(power.dice)
    what = (
        "2 dice of one column"
        if power.pair
        else f"{power.max} {colours}"
        if colours
        else count(power.max, "die", "dice")
    )
    target = "your phase" if power.to == "selected" else "/".join(phase.capitalize() for phase in power.to)
    return (
        f"May move {what}"
        + (f" from {power.source.capitalize()}" if power.source else "")
        + (target and f" to {target}")
    )


def _income_text(power: Income) -> str:
    amount = f"${power.n}" if power.op == "income" else count(power.n, "chip")
    return (
        f"{power.phase.capitalize()}: {amount}{PER[power.per].format(colour=power.color)}{WHEN[power.when]}"
    )
