"""Why a move is not legal. A reason rests only on the player's own things."""

from collections.abc import Sequence

from engines.core import IllegalMove, Move
from engines.core.i18n import N_, _
from engines.core.moves import verbs_of
from engines.core.words.phrases import commas, quoted, sentences
from engines.galaxy.components.dice import COLOURS, FACES, MANAGE
from engines.galaxy.rules.steps.places import PILES
from engines.galaxy.state import DicePlan, GalaxyState
from engines.galaxy.words import pauses
from engines.galaxy.words.names import colour_name, face_name

# What to say when the verb is in order but what follows it is not.
FORMS = {
    "start": N_("Name the development side of one of your two tiles."),
    "select": N_("Name one phase: explore, develop, settle, produce or ship."),
    "move": N_(
        "No power of yours can make that move now. Name a die's colour, its column and the new column."
    ),
    "pair": N_("Name the colours of two dice in one column, and that column."),
    "dictate": N_("Name the die to put back in your cup, by its colour and column. Move another afterwards."),
    "selector": N_("Name the colour and face of another die that you have not moved."),
    "stock": N_("Say “stock”, “stock 2” or “stock all”. The best explorer for it is chosen for you."),
    "scout": N_("Say “scout”. The best explorer for it is chosen for you."),
    "abandon": N_("Name a tile in your stacks that you are not abandoning yet."),
    "place": N_("Name one side of a tile that you have just drawn. Only a power lets it go on top."),
    "arrange": N_("Name a side of a tile not moved since your last task, then top or bottom."),
    "leave": N_("Name the colour of a die on the pile."),
    "keep": N_("Name the colour of a die that paid for this tile."),
    "remove": N_("Name the colour of one of your dice, and where it is."),
    "produce": N_("Name a producer's colour, and one of your worlds that has room."),
    "trade": N_("Name a world that holds a good; then, if you like, the good's and the shipper's colours."),
    "consume": N_("Name one of your worlds that holds a good, or say “all”."),
    "recruit": N_("Name the colour of a die in your Citizenry."),
    "recall": N_("Name a die's colour, and then its world or its pile: developments or worlds."),
}
WORDS = {*COLOURS, *FACES, *PILES, "cup", "citizenry", "top", "bottom", "buy", "all", "scientists"}


def refusal(state: GalaxyState, seat: int, move: Move, legal: Sequence[Move]) -> IllegalMove:
    """The error for a move that is not among the legal ones."""
    if reason := _not_awaited(state, seat, legal) or _not_now(
        state.players[seat].plan, move, verbs_of(legal)
    ):
        return IllegalMove(reason)
    form = form_of(move.verb)
    for word in map(str, move.args):
        if word.isdecimal():
            return IllegalMove(
                sentences(_("I cannot tell what “{word}” counts here.", word=word), form), word
            )
        if word not in WORDS and word not in state.parts.squares:
            return IllegalMove(sentences(_("“{word}” is no tile, colour or place.", word=word), form), word)
    most_words = max(len(each.args) for each in legal if each.verb == move.verb)
    if 0 < most_words < len(move.args):
        too_much, advice = _("That is too much for one move."), _("For several moves, put ; between them.")
        return IllegalMove(sentences(too_much, form, advice))
    return IllegalMove(form)


def form_of(verb: str) -> str:
    """What must follow a verb."""
    return FORMS[verb]() if verb in FORMS else _("Say just {verb}.", verb=quoted(verb))


def _not_awaited(state: GalaxyState, seat: int, legal: Sequence[Move]) -> str:
    """Why the seat has no move at all, if it has none."""
    if state.over:
        return _("The game is over.")
    if not 0 <= seat < len(state.players):
        return _("There is no such seat.")
    if legal:
        return ""
    active = [phase for phase in range(MANAGE) if state.is_active(phase)]
    return pauses.explain(state.players[seat], state.frontier, active)


def _not_now(plan: DicePlan | None, move: Move, verbs: Sequence[str]) -> str:
    """Why the move cannot be made at this moment, however it is worded, if that is the reason."""
    if move.verb in verbs:
        return _selector_taken(plan, move, verbs) if plan else ""
    if move.verb == "roll" and "recall" in verbs and not move.args:
        return _("Your cup is empty, so you must first recall a die.")
    if move.verb == "move" and "dictate" in verbs:
        return _(
            "You have no power to move a die. Dictate first: put one die back, and you may move another."
        )
    if move.verb == "wait" and plan:
        return _("The others have just finished the round, so there is nothing to wait for.")
    allowed = commas(map(quoted, verbs))
    return _("You cannot {verb} now. You may: {verbs}.", verb=quoted(move.verb), verbs=allowed)


def _selector_taken(plan: DicePlan, move: Move, verbs: Sequence[str]) -> str:
    """Explain a move that needs the selector, which was chosen for the player and has left its column."""
    if not plan.selector:
        return ""
    colour, face = plan.selector
    if _dice_needed(move, COLOURS[colour], FACES[face]) != plan.free[face][colour] + 1:
        return ""
    taken = _(
        "Your {colour} die from {column} has become the selector of your phase.",
        colour=colour_name(colour),
        column=face_name(face),
    )
    if "selector" in verbs:
        return sentences(taken, _("To free it, name another die with “selector”."))
    return taken


def _dice_needed(move: Move, colour: str, column: str) -> int:
    """How many dice of that colour the move takes from that column."""
    if move.verb == "pair":
        return move.args[:2].count(colour) if move.args[2:] == (column,) else 0
    is_whole = (move.verb, len(move.args)) in (("dictate", 2), ("move", 3))
    return 1 if is_whole and move.args[:2] == (colour, column) else 0
