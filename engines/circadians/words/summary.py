"""How things stand, in brief."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.goods import CARD, DIE, GEM
from engines.circadians.components.parts import TRACKS
from engines.circadians.planning.terms import hex_deal
from engines.circadians.rules import scoring
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import amount_of, goods, points
from engines.circadians.words.descriptions import hex_text
from engines.circadians.words.names import COLOURS, TRACK_NAMES, card_name, place_name
from engines.core import Stage
from engines.core.i18n import N_, NP_, _
from engines.core.words.phrases import all_of, commas, semicolons, sentences
from engines.core.words.text_board import listing

STAGES = {
    "draft": NP_("a stage of the game", "Draft"),
    "round_event": N_("Round {round}, event"),
    "round_planning": N_("Round {round}, planning"),
    "round_actions": N_("Round {round}, actions"),
    "round_rest": N_("Round {round}, rest"),
    "round": N_("Round {round}"),
}
STAGE_OF_PHASE = {
    "event": "round_event",
    "plan": "round_planning",
    "action": "round_actions",
    "rest": "round_rest",
    "over": "round",
}


def stage_of(view: CircadiansView) -> Stage:
    board = view.board
    if not board.round:
        return Stage("draft")
    return Stage(STAGE_OF_PHASE[board.phase], (board.round, board.parts.figures.rounds))


def stage(view: CircadiansView) -> str:
    return stage_of(view).text(STAGES)


def describe(view: CircadiansView, names: Sequence[str]) -> str:
    return sentences(*_secrets(view), *_players(view.board, names), *_boards(view.board, names))


def _secrets(view: CircadiansView) -> Iterator[str]:
    parts, screen = view.board.parts, view.screen
    for label, cards in (
        (_("Your pack"), screen.pack),
        (_("Your leaders"), screen.candidates),
        (_("Your hand"), screen.hand),
    ):
        yield listing(label, (card_name(parts, card) for card in cards), join=all_of)
    yield listing(_("Dice to assign"), map(str, screen.roll), join=all_of)


def _players(board: Board, names: Sequence[str]) -> Iterator[str]:
    result = scoring.standing_on(board)
    if board.events:
        yield _("Event: {event}.", event=card_name(board.parts, board.events[-1]))
    for seat, base in enumerate(board.bases):
        held = commas([amount_of(DIE, base.active), amount_of(CARD, base.cards, in_full=True)])
        facts = [points(result.scores[seat]), goods(base.stock), held]
        if waiting := base.garages[base.gone :]:
            facts.append(_("{dice} in garages", dice=all_of(waiting)))
        yield listing(names[seat], facts, join=semicolons)
    if board.rival:
        facts = [points(result.automata[0].score), amount_of(GEM, board.rival.gems)]
        yield listing(_("The Rival"), facts, join=semicolons)


def _boards(board: Board, names: Sequence[str]) -> Iterator[str]:
    parts = board.parts
    if full := [place_name(parts, place) for place, spaces in board.placed.items() if all(spaces)]:
        yield _("Full: {places}.", places=all_of(full))
    for track in TRACKS:
        spaces = parts.spaces[board.size].values()
        if free := [
            space.vp for space in spaces if space.track == track and space.id not in board.negotiated
        ]:
            yield _("Free {colour} spaces: {numbers} points.", colour=COLOURS[track](), numbers=all_of(free))
        else:
            yield _("The {track} is full.", track=TRACK_NAMES[track]())
    for seat, base in enumerate(board.bases):
        yield _("{name}'s harvester: {hex}.", name=names[seat], hex=hex_text(hex_deal(board, base.hex)))
