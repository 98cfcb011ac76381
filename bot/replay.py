"""The export of a finished game, and playing it again."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from engines.core import AnyGame, Box, Event, IllegalMove, Move, Result, Switches
from engines.core.faults import is_flood
from engines.core.notation import shortcuts
from engines.core.review.decisions import RecordedMove
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

MOST_BYTES = 10 * 2**20  # as Discord allows a file
SPARE_VALUES = 200_000  # beside those of the components: enough for 50,000 moves
FAIL_FAST = Field(fail_fast=True)  # or else a list keeps an error for each of its entries
Text = Annotated[str, Field(max_length=shortcuts.MAX_LENGTH)]
Brought = Annotated[str, Field(max_length=20_000)]  # twice the JSON of the longest deck
Seed = Annotated[str, Field(pattern="^[0-9a-fA-F]{1,64}$")]  # in hexadecimal: JSON tools round big numbers


class ExportedMove(BaseModel):
    """A move in an export."""

    seat: int
    move: Text
    check: str = ""  # of what the move did, to find where a replay first differs
    rules_version: int | None = None  # if the rules were corrected later in the game


class ExportedRewind(BaseModel):
    """A rewind in an export, with the seed from which all that nobody had seen was dealt afresh."""

    reshuffle: Seed
    rules_version: int | None = None


class Export(BaseModel):
    """The file that /game export gives: all that is needed to play a game again."""

    format: Literal[1] = 1
    game: Text
    rules_version: int
    seed: Seed
    options: dict[str, Any] = Field(max_length=100)
    players: Annotated[list[Text], FAIL_FAST]
    brought: Annotated[list[Brought | None], FAIL_FAST]
    played_out: bool
    scores: Annotated[list[int], FAIL_FAST]
    ranks: Annotated[list[int], FAIL_FAST] | None  # as the table gave them, which counts resignations
    moves: Annotated[list[ExportedMove | ExportedRewind], FAIL_FAST]
    components: dict[str, Any]

    def text(self) -> str:
        """The export as JSON, with a line for each field and each move."""
        fields = {name: json.dumps(value, ensure_ascii=False) for name, value in self.model_dump().items()}
        moves = (f"  {each.model_dump_json(exclude_none=True)}" for each in self.moves)
        fields["moves"] = "[\n" + ",\n".join(moves) + "\n]"
        return "{\n" + ",\n".join(f'"{name}": {value}' for name, value in fields.items()) + "\n}\n"


class ReplayError(Exception):
    """An export does not replay as it was recorded. The message says where and why."""


def check(events: Sequence[Event]) -> str:
    """A short hash of what a move did."""
    return blake2b(json.dumps(events).encode(), digest_size=4).hexdigest()


def read(data: bytes) -> Export:
    """Parse an export. Raises `ValueError`, with the reason."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is over {MOST_BYTES // 2**20} MB")
    if is_flood(data, b"[{,", SPARE_VALUES):
        raise ValueError("it holds far more values than any game has")
    try:
        fields = json.loads(data)
        if isinstance(fields, dict) and isinstance(fields.get("format"), int) and fields["format"] > 1:
            raise ValueError("a newer Longtable wrote it")
        return Export.model_validate(fields)
    except ValidationError as error:
        raise ValueError(_first_fault(error)) from error
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON. {error}") from error
    except UnicodeError as error:
        raise ValueError("it is not Unicode text") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{clip('.'.join(map(str, fault['loc'][:2])), 60) or 'the file'}: {fault['msg']}"


def replay(export: Export, games: Mapping[str, AnyGame], record: list[RecordedMove] | None = None) -> Result:
    """Play an export again, and return its final standing. Raises `ReplayError` if anything differs.

    Each move is added to any `record`, with the state before it.
    """
    game = games.get(export.game)
    if game is None:
        raise ReplayError(f"There is no game “{clip(export.game, 40)}”. The games are: {', '.join(games)}.")
    try:
        options = game.options.model_validate(export.options)
    except ValidationError as error:
        raise ReplayError(f"The game cannot be set up: options.{_first_fault(error)}") from error
    try:
        box = Box.of(export.components)
    except RecursionError as error:
        raise ReplayError("The game cannot be set up: its components are nested too deeply.") from error
    try:
        return _play(export, game, options, box, record)
    except ReplayError:
        raise
    except Exception as error:
        if box == game.box:
            raise
        # Figures that are each allowed can still break a game, and these have had no trial.
        raise ReplayError(f"The game cannot be played with the file's components: {error!r:.200}") from error


def _play(
    export: Export, game: AnyGame, options: Switches, box: Box, record: list[RecordedMove] | None
) -> Result:
    names = export.players
    try:
        state = game.setup(len(names), int(export.seed, 16), options, export.brought, box)
    except ValueError as error:
        raise ReplayError(f"The game cannot be set up: {clip(str(error), 10_000)}") from error
    first = ""  # a release may word an event anew and play the same, so this alone is no failure

    def mismatch(what: str) -> ReplayError:
        told = [what, first]
        if export.rules_version != game.rules_version:
            told.append(
                f"It was played under rules version {export.rules_version}, and this is {game.rules_version}."
            )
        return ReplayError(" ".join(filter(None, told)))

    rules = game.rules_version
    for number, each in enumerate(export.moves, 1):
        if (played_under := each.rules_version or export.rules_version) != rules:
            rules = played_under
            if game.saves.use_rules:
                game.saves.use_rules(state, rules)
        if isinstance(each, ExportedRewind):
            state = game.reshuffle(state, int(each.reshuffle, 16))
            continue
        if each.seat not in range(len(names)):
            raise mismatch(f"Move {number} is by seat {each.seat}, and there is no such seat.")
        where = f"{number} ({game.words.stage(game.view(state, None))}, {names[each.seat]}: “{each.move}”)"
        try:
            move = Move.parse(each.move)
            if record is not None:
                record.append(RecordedMove(number, each.seat, move, game.copy(state)))
            events = game.apply(state, each.seat, move).events
        except IllegalMove as illegal:
            raise mismatch(f"Move {where} is not legal: {illegal}") from illegal
        if not first and each.check and each.check != check(events):
            told = shown(" ".join(game.words.story(game.view(state, each.seat), events, names)))
            first = f"The first to come out differently is move {where}."
            if told:
                first += f" Now: {told}".rstrip()
    standing = game.standing(state)
    if export.played_out and game.waiting(state):
        raise mismatch("The moves run out before the game ends.")
    if not export.played_out and not game.waiting(state):
        raise mismatch("The game ends too soon.")
    if export.ranks and len(export.ranks) != len(names):
        raise mismatch(f"The file has {len(export.ranks)} ranks for {len(names)} players.")
    if list(standing.scores) != export.scores:
        recorded = clip(str(export.scores[:20]), 200)
        raise mismatch(f"The scores come to {list(standing.scores)}, and the file has {recorded}.")
    return standing
