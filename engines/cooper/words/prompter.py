"""What every prompt needs: legal moves as choices, each tried out on an imagined state."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import automatic, deal, flow, proposals
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperState, Names
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.cooper.view import CooperView
from engines.cooper.words import labels, previews
from engines.cooper.words.symbols import plain
from engines.core import Choice, Event, Move
from engines.core.words.phrases import clip, noted
from engines.core.words.prompts import LONGEST_LABEL, Prompter

UNFORESEEABLE = ("logbook", "cards", "round", "clean_up")


class CooperFocus(NamedTuple):
    """What the panel's sheets show, and what they mark on the player's peninsula."""

    area: str = ""  # if there is more to it than the peninsula
    lit: Names | None = None  # the hexes that can be chosen
    tile: Placement | None = None
    islet: tuple[str, str] | None = None  # its id and sea hex
    shore: Names = ()  # the pair of hexes for an islet that is still to be chosen


class CooperTrial(NamedTuple):
    """What comes of some moves on an imagined state."""

    state: CooperState
    events: list[Event]
    final: bool  # they cannot be undone


class CooperPrompter(Prompter[CooperView]):
    """Makes the choices of one prompt, and remembers where each of them leads, by its notation."""

    def __init__(self, view: CooperView, moves: Sequence[Move]) -> None:
        super().__init__(view, moves)
        self.table, self.parts = view.table, view.table.parts
        self.seat, self.player, self.draft = view.me, view.player, view.draft
        self.after: dict[str, CooperState] = {}  # each choice that can be undone
        # Also after a draw, if it cannot change what is asked next.
        self.foreseen: dict[str, CooperState] = {}
        self.spilling: set[str] = set()  # those that gain more than storage holds

    @cached_property
    def imagined(self) -> CooperState:
        return deal.imagine_any(self.view)

    @cached_property
    def appraisal(self) -> CooperAppraisal:
        return CooperAppraisal(self.table, self.seat)

    def tried(self, moves: Iterable[Move]) -> CooperTrial:
        """Make legal moves on a copy of the imagined state."""
        state = self.imagined.copy()
        outcomes = [flow.make(state, self.seat, move) for move in moves]
        events = [event for each in outcomes for event in each.events]
        return CooperTrial(state, events, final=not all(each.undoable for each in outcomes))

    def proposal(self) -> list[Move]:
        """The moves that “accept” stands for: the rest of a payment or a clean-up, if there is one."""
        if self.draft:
            is_paying = self.draft.deed != "ready" and self.of("pay", "spend", "discount")
            return proposals.payment(self.imagined, self.seat) if is_paying else []
        if self.player.tasks[0].op in ("feed", "ready", "close"):
            return proposals.clean_up(self.imagined, self.seat)
        return []

    def run(
        self, label: str, play: str, moves: Sequence[Move], hint: str = "", suggested: bool = False
    ) -> Choice:
        """A choice that makes a run of moves, for which `play` is the shortcut."""
        state, events, final = self.tried(moves)
        # What follows a logbook is only imagined.
        certain = takewhile(lambda event: event.kind != "logbook", events)
        if any(each.kind == "gain" and each.seat == self.seat and each.data["market"] for each in certain):
            self.spilling.add(play)
        tasks = state.table.players[self.seat].tasks
        if tasks and tasks[0].op == "close" and automatic.has_nothing_left(state.table, self.seat):
            final = True
        elif tasks and all(event.kind not in UNFORESEEABLE for event in events):
            self.foreseen[play] = state
        if not final:
            self.after[play] = state
        return Choice(clip(plain(label), LONGEST_LABEL), play, hint=hint, final=final, suggested=suggested)

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def choice(self, move: Move) -> Choice:
        """One legal move, with its own label and hint."""
        hint, lack = previews.hint(self.view, move), previews.lack(self.view, move)
        made = self.run(
            labels.label(self.view, move), str(move), [move], noted(hint, [lack]) if hint else lack
        )
        kind = self.player.cubes.get(move.subject, move.subject)
        shows_item = move.verb in ("gain", "fee", "store") and kind in ITEMS
        return replace(made, symbol=kind if shows_item else "", gives_up=move.verb == "skip")

    def hexes_in(self, moves: Iterable[Move]) -> Names | None:
        """The hexes that these moves name, for the picture to light up."""
        return tuple(str(word) for move in moves for word in move.args if word in self.parts.map) or None
