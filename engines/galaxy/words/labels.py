"""Each move in words."""

from collections.abc import Sequence

from engines.core import Move, Offer
from engines.core.i18n import N_, NP_, _, ngettext
from engines.core.words.phrases import capital, noted
from engines.galaxy.components.dice import DEVELOP, PRODUCE, SETTLE
from engines.galaxy.rules.steps import ship
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.strategy.assignments import layout_of
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import die_at, gains_text, workers_text
from engines.galaxy.words.names import colour_name, die_name, face_name, square_label, square_name

# By a move's whole notation.
FIXED = {
    "lock": N_("Lock your plan"),
    "wait": N_("Tell me when the others have finished"),
    "wait scientists": N_("Wait until Mad Scientists' count is known"),
    "roll": N_("Recruit as proposed, and roll"),
    "stock": NP_("an explorer's task", "Stock"),
    "scout": NP_("an explorer's task", "Scout"),
}
# By verb, for the moves that name a colour.
WITH_COLOUR = {
    "stock": N_("Stock with {colour}"),
    "scout": N_("Scout with {colour}"),
    "leave": N_("Leave {colour}"),
    "keep": N_("Keep {colour}"),
    "recruit": N_("Recruit {colour}"),
}
# For those that name a die by its colour and place.
WITH_DIE = {
    "dictate": N_("Put back {die}"),
    "selector": N_("Select with {die}"),
    "remove": N_("Give up {die}"),
    "recall": N_("Recall {die}"),
}
# For those that name a tile, and perhaps an end of its stack.
WITH_TILE = {
    ("abandon", ""): N_("Abandon {tile}"),
    ("place", ""): N_("Place {tile}"),
    ("place", "top"): N_("Place {tile}, at the top"),
    ("arrange", "top"): N_("Put {tile}, at the top"),
    ("arrange", "bottom"): N_("Put {tile}, at the bottom"),
}
SHIPMENTS = {"trade": N_("{world}: trade for {gains}"), "consume": N_("{world}: consume for {gains}")}


def offers(view: GalaxyView, moves: Sequence[Move]) -> list[Offer]:
    ordered = dict.fromkeys([*with_usual_shippers(view, moves), *moves])
    found = [Offer(str(move), full_label(view, move)) for move in ordered]
    if Move("stock") in moves and (explorers := sum(workers(view.player))) > 1:
        label = ngettext("Stock with {count} explorer", "Stock with {count} explorers", explorers)
        found.insert(1, Offer("stock all", label))
    return found


def with_usual_shippers(view: GalaxyView, moves: Sequence[Move]) -> list[Move]:
    """The moves, without the shipping tasks that use another shipper than the default."""

    def is_usual(move: Move) -> bool:
        if move.verb not in ("trade", "consume") or move == ship.CONSUME_ALL:
            return True
        good, shipper = ship.cargo(move)
        return shipper == ship.usual_shipper(view.player, move.verb, good)

    return list(filter(is_usual, moves))


def full_label(view: GalaxyView, move: Move) -> str:
    """A label that says what the move does, and so needs no heading above it."""
    parts, verb, args = view.parts, move.verb, [str(arg) for arg in move.args]
    if verb == "lock" and view.player.plan:
        return noted(FIXED[verb](), [workers_text(layout_of(view.player.plan))])
    if str(move) in FIXED:
        return FIXED[str(move)]()
    if verb in WITH_COLOUR:
        return capital(WITH_COLOUR[verb](colour=die_name(args[0])))
    if verb in WITH_DIE:
        return WITH_DIE[verb](die=die_at(parts, *args))
    match verb:
        case "accept":
            return _("Produce as proposed") if view.step == PRODUCE else _("Keep the dice proposed")
        case "done":
            return _("Keep no more dice") if view.step in (DEVELOP, SETTLE) else _("Finish exploring")
        case "start":
            return _("Start on {tiles}", tiles=short_label(view, move))
        case "select":
            return _("Select {phase}", phase=face_name(args[0]))
        case "move":
            return _("Move {die} → {phase}", die=die_at(parts, *args[:2]), phase=face_name(args[2]))
        case "pair":
            return _(
                "Pair: {colour} and {other} in {phase} → your phase",
                colour=die_name(args[0]),
                other=die_name(args[1]),
                phase=face_name(args[2]),
            )
        case "produce":
            world = square_name(parts.squares[args[1]])
            return capital(_("Produce {colour} on {world}", colour=colour_name(args[0]), world=world))
        case "trade" | "consume":
            return _shipment_label(view, move)
    end = args[1] if len(args) > 1 else ""
    return WITH_TILE[verb, end](tile=square_label(parts.squares[args[0]]))


def short_label(view: GalaxyView, move: Move) -> str:
    """A label for a choice whose question or heading already says what is done."""
    parts, args = view.parts, [str(arg) for arg in move.args]
    match move.verb:
        case "start":
            (other,) = (tile for tile in view.player.empire.hand if tile != args[0])
            development, world = parts.squares[args[0]], parts.squares[parts.reverse[other]]
            return f"{square_name(development)} + {square_name(world)}"
        case "dictate" | "selector" | "remove" | "recall":
            return capital(die_at(parts, *args))
        case "place" if "top" in args:
            return _("{tile}, at the top", tile=square_label(parts.squares[args[0]]))
        case "place" | "abandon":
            return square_label(parts.squares[args[0]])
        case "produce":
            world = parts.squares[args[1]]
            return capital(_("{colour} on {world}", colour=die_name(args[0]), world=square_name(world)))
    return full_label(view, move)


def gains_of(view: GalaxyView, moves: Sequence[Move]) -> str:
    """The credits and chips that some moves of the present step would give."""
    before, after = view.player.empire, view.preview(moves)[0].empire
    return gains_text(after.credits - before.credits, after.chips - before.chips)


def is_capped(view: GalaxyView, move: Move) -> bool:
    """Whether the move is a trade whose price would not all fit under the limit of credits."""
    if move.verb != "trade":
        return False
    empire = view.player.empire
    return ship.trade_price(empire, move.subject) + empire.credits > view.parts.figures.most_credits


def cargo_text(move: Move) -> str:
    """The colours of a shipping task's two dice."""
    return _(
        "{good} good, {shipper} shipper", good=colour_name(move.args[1]), shipper=colour_name(move.args[2])
    )


def _shipment_label(view: GalaxyView, move: Move) -> str:
    gains = gains_of(view, [move])
    if move == ship.CONSUME_ALL:
        return _("Consume all for {gains}", gains=gains)
    world = square_name(view.parts.squares[move.subject])
    if is_capped(view, move):
        limit = view.parts.figures.most_credits
        label = _("{world}: trade for {gains}, at the ${limit} limit", world=world, gains=gains, limit=limit)
    else:
        label = SHIPMENTS[move.verb](world=world, gains=gains)
    return noted(label, [cargo_text(move)])
