"""A table as one person may see it. Everything shown to anyone is made from a `Viewpoint`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from bot.tables.plans.warnings import warning_text
from bot.tables.play import undo
from bot.tables.play.progress import events_of
from bot.tables.play.rewind_points import RewindPoint
from bot.tables.records.results import result_of
from bot.tables.seats.names import person_name, seat_titles
from bot.tables.seats.roster import Roster
from bot.tables.session import GameSession
from db import Entry, Table
from engines.core import AnyGame, Event, Move, Parts, Result
from engines.core.i18n import N_, _
from engines.core.words.phrases import commas, sentences
from engines.core.words.symbols import beside, seat_key

# The sentences for log events that are not moves of the game, by kind.
ASIDES = {
    "undo": N_("{name} took back a move."),
    "resign": N_("{name} resigned."),
    "handed": N_("A computer now plays for {name}."),
    "stand_in": N_("By the others' vote, a computer plays this turn for {name}."),
    "ousted": N_("By the others' vote, {name}'s seat is open."),
    "missed": N_("{name} missed a deadline, so a computer plays this turn."),
    "excused": N_("{name} is away, so a computer plays this turn."),
    "forfeit": N_("{name} forfeited the game."),
    "took": N_("{name} took over seat {seat}."),
    "returned": N_("{name} is back in their seat."),
}


@dataclass(frozen=True)
class Viewpoint:
    """What one seat, or a spectator, may see of a table at one moment."""

    table: Table
    game: AnyGame
    parts: Parts
    seat: int | None
    view: Any
    waiting: tuple[int, ...]
    moves: list[Move]
    result: Result | None
    roster: Roster
    now: float = 0
    can_undo: bool = False
    elsewhere: int = 0  # how many other tables wait for this player; 0 while this one does
    user_id: int | None = None  # who is looking, if at a seat
    warning: str = ""  # about the seat's plan
    at: int | None = None  # the log entry, if this is an earlier moment

    @property
    def names(self) -> list[str]:
        return seat_titles(self.table) if self.at is None else self.roster.holders(self.at)

    @property
    def stage(self) -> str:
        return self.game.words.stage(self.view) if self.waiting else _("Game over")

    def describe(self) -> str:
        """The position in a few sentences, for someone who cannot see its picture."""
        title, names = self.game.title, self.names
        if self.waiting:
            players = commas(names[seat] for seat in self.waiting)
            lead = _("{game}. {stage}. To play: {players}.", game=title, stage=self.stage, players=players)
        else:
            lead = _("{game}. The game is over.", game=title)
        return sentences(lead, self.game.words.describe(self.view, names))

    def story(self, entries: Iterable[Entry]) -> list[str]:
        """Tell log entries in sentences. Each names whoever acted, and only its holder is told a secret."""
        lines: list[str] = []
        standing = (entry for entry in entries if not (entry.undone and (entry.move or entry.kind == "undo")))
        visible = [
            (entry, event) for entry in standing for event in events_of(entry) if self._sees(entry, event)
        ]
        for names, run in groupby(visible, key=lambda pair: self._names_for(*pair)):
            if names:
                lines += self.game.words.story(self.view, [event for _entry, event in run], names)
            else:
                lines += [self._aside(entry, event) for entry, event in run]
        return lines

    def _sees(self, entry: Entry, event: Event) -> bool:
        held = self.seat is not None and self.roster.tenure(self.seat, entry.number).user_id == self.user_id
        return event.visible_to(self.seat if held else None)

    def _names_for(self, entry: Entry, event: Event) -> list[str] | None:
        """The players' names for telling an event, or None if it is not part of a move."""
        if not entry.move:
            return None
        return [
            beside(seat_key(seat), name) for seat, name in enumerate(self.roster.names(entry, event.seat))
        ]

    def _aside(self, entry: Entry, event: Event) -> str:
        """The sentences for an event that is not a move, such as a resignation or a rewind."""
        names = self.roster.holders(entry.number)
        afresh = _("What nobody had seen by then is dealt afresh.")
        if event.kind == "restored":
            return sentences(_("The game was restored from a backup."), afresh)
        if event.kind == "continued":
            return sentences(
                _("From here on this is a new game against computers, and is not rated."), afresh
            )
        if event.kind == "rewind":
            point = RewindPoint.load(event.data["to"]).label(self.game, names)
            return sentences(_("The game was rewound to {point}.", point=point), afresh)
        assert event.seat is not None
        name = person_name(event.data["name"]) if "name" in event.data else names[event.seat]
        told = [ASIDES[event.kind](name=name, seat=event.seat + 1)]
        if event.kind == "resign" and event.data.get("left"):
            told.append(_("A computer plays on."))
        if event.kind in ("resign", "ousted") and event.data.get("left") == 1:
            told.append(_("The last player left may claim the win with /game end."))
        return sentences(*told)

    @classmethod
    async def of_seat(cls, session: GameSession, seat: int) -> Self:
        table, game = session.table, session.game
        playing = table.status == "playing"
        moves = game.moves(session.state, seat) if playing else []
        user_id = table.seats[seat].user_id
        elsewhere = 0
        if user_id and not moves:
            awaiting = await session.store.tables.awaiting(user_id)
            elsewhere = len(set(awaiting) - {table.id})
        view = game.view(session.state, seat)
        return replace(
            cls._of_view(session, view),
            seat=seat,
            user_id=user_id,
            moves=moves,
            can_undo=undo.possible(session, seat),
            elsewhere=elsewhere,
            warning=warning_text(session, seat),
        )

    @classmethod
    def of_spectator(cls, session: GameSession) -> Self:
        return cls._of_view(session, session.game.view(session.state, None))

    @classmethod
    def of_snapshot(
        cls, session: GameSession, snapshot: str, seat: int | None = None, at: int | None = None
    ) -> Self:
        """The viewpoint at an earlier moment, by default a spectator's.

        With `at`, a log entry, it names those who held the seats then.
        """
        return cls.of_state(session, session.game.load(snapshot, session.box), seat, at)

    @classmethod
    def of_state(
        cls, session: GameSession, state: Any, seat: int | None = None, at: int | None = None
    ) -> Self:
        """As `of_snapshot`, for a state that is past or imagined."""
        game = session.game
        user_id = None if seat is None or at is None else session.roster.tenure(seat, at).user_id
        seen = cls._of_view(session, game.view(state, seat))
        return replace(seen, seat=seat, user_id=user_id, waiting=game.waiting(state), result=None, at=at)

    @classmethod
    def _of_view(cls, session: GameSession, view: Any) -> Self:
        table = session.table
        return cls(
            table=table,
            game=session.game,
            parts=session.parts,
            seat=None,
            view=view,
            waiting=table.waiting,
            moves=[],
            result=result_of(table),
            roster=session.roster,
            now=session.now,
        )

    @classmethod
    async def of_user(cls, session: GameSession, user_id: int) -> Self:
        """The viewpoint of the user's seat, or a spectator's if they play none."""
        seat = session.table.seat_of(user_id)
        return cls.of_spectator(session) if seat is None else await cls.of_seat(session, seat)
