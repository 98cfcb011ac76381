"""Why a move is not legal. A reason rests only on the player's own things."""

from collections.abc import Sequence

from engines.core import Move
from engines.core.moves import verbs_of
from engines.galaxy.rules.dice import COLOURS, FACES, MANAGE
from engines.galaxy.rules.steps.places import PILES
from engines.galaxy.state import GalaxyState, Plan
from engines.galaxy.words import pauses

# What to say when the verb is in order but what follows it is not.
FORMS = {
    "start": "Name the development side of one of your two tiles.",
    "select": "Name one phase: explore, develop, settle, produce or ship.",
    "move": "No power of yours can make that move now. Name a die's colour, its column and the new column.",
    "pair": "Name the colours of two dice in one column, and that column.",
    "dictate": "Name the die to put back in your cup, by its colour and column. Move another afterwards.",
    "selector": "Name the colour and face of another die that you have not moved.",
    "stock": "Say “stock”, “stock 2” or “stock all”. The best explorer for it is chosen for you.",
    "scout": "Say “scout”. The best explorer for it is chosen for you.",
    "abandon": "Name a tile in your stacks that you are not abandoning yet.",
    "place": "Name one side of a tile that you have just drawn. Only a power lets it go on top.",
    "arrange": "Name a side of a tile not moved since your last task, then top or bottom.",
    "leave": "Name the colour of a die on the pile.",
    "keep": "Name the colour of a die that paid for this tile.",
    "remove": "Name the colour of one of your dice, and where it is.",
    "produce": "Name a producer's colour, and one of your worlds that has room.",
    "trade": "Name a world that holds a good; then, if you like, the good's and the shipper's colours.",
    "consume": "Name one of your worlds that holds a good, or say “all”.",
    "recruit": "Name the colour of a die in your Citizenry.",
    "recall": "Name a die's colour, and then its world or its pile: developments or worlds.",
}
WORDS = {*COLOURS, *FACES, *PILES, "cup", "citizenry", "top", "bottom", "buy", "all", "scientists"}


def reason(state: GalaxyState, seat: int, move: Move, legal: Sequence[Move]) -> str:
    if state.over:
        return "The game is over."
    if not 0 <= seat < len(state.players):
        return "There is no such seat."
    if not legal:
        active = [phase for phase in range(MANAGE) if state.is_active(phase)]
        return pauses.explain(state.players[seat], state.frontier, active)
    verbs = verbs_of(legal)
    if move.verb == "roll" and "recall" in verbs and not move.args:
        return "Your cup is empty, so you must first recall a die."
    if "lock" in verbs and (plan := state.players[seat].plan) and (taken := _selecting(plan, move, verbs)):
        return taken
    if move.verb == "move" and "dictate" in verbs and "move" not in verbs:
        return "You have no power to move a die. Dictate first: put one die back, and you may move another."
    if move.verb == "wait" and "wait" not in verbs and state.players[seat].plan:
        return "The others have just finished the round, so there is nothing to wait for."
    if move.verb not in verbs:
        return f"You cannot {move.verb} now. You may: {', '.join(verbs)}."
    unknown = next(
        (word for word in move.args if word not in WORDS and word not in state.parts.squares), None
    )
    form = FORMS.get(move.verb, f"Say just “{move.verb}”.")
    if str(unknown).isdecimal():
        return f"I cannot tell what “{unknown}” counts here. {form}"
    if unknown is not None:
        return f"“{unknown}” is no tile, colour or place. {form}"
    if len(move.args) > max(len(each.args) for each in legal if each.verb == move.verb) > 0:
        return f"That is too much for one move. {form} For several moves, put ; between them."
    return form


def _selecting(plan: Plan, move: Move, verbs: Sequence[str]) -> str:
    """The selector is chosen for the player, who may not know that it has left its column."""
    if not plan.selector or move.verb not in verbs:
        return ""
    colour, face = plan.selector
    name, column, left = COLOURS[colour], FACES[face], plan.free[face][colour]
    if move.verb == "pair":
        needed = move.args[:2].count(name) if move.args[2:] == (column,) else 0
    else:
        size = {"dictate": 2, "move": 3}.get(move.verb)
        needed = len(move.args) == size and move.args[:2] == (name, column)
    if needed != left + 1:
        return ""
    way_out = " To free it, name another die with “selector”." * ("selector" in verbs)
    return f"Your {name} die from {column.capitalize()} has become the selector of your phase.{way_out}"
