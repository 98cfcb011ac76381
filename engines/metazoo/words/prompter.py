"""What every prompt needs: each legal move as a choice, with what it costs and gives."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from engines.core import Choice, Group, Move
from engines.core.i18n import _
from engines.core.moves import best_of
from engines.core.words import prompts
from engines.core.words.phrases import all_of, clip, commas, full_stop, quoted, sentences
from engines.core.words.prompts import LONGEST_LABEL
from engines.metazoo.components.abilities import Activated, OnUnits
from engines.metazoo.planning import move_facts
from engines.metazoo.planning.terms import MoveDeal
from engines.metazoo.rules import actions, costs, deal, legal_moves, resolution, unit_ops
from engines.metazoo.rules.automatic import MetaZooAutoChoices, automatic
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import ACCEPT, SKIP, likeness
from engines.metazoo.state import Frame, MetaZooState, Pair, Unit
from engines.metazoo.strategy import ratings
from engines.metazoo.view import MetaZooView, view
from engines.metazoo.words import labels, lanes, symbols
from engines.metazoo.words.card_text.abilities import ability_text, wording
from engines.metazoo.words.cards import figure
from engines.metazoo.words.names import influence_text
from engines.metazoo.words.outcomes import MissionOutcome, foreseen

MOST_AUTOMATIC = 6  # moves that are followed up: a server's cards can set off hundreds
USUAL = MetaZooAutoChoices()  # a prompt does not know the player's own


class MetaZooPrompter(prompts.Prompter[MetaZooView]):
    """A seat's view and legal moves, with each move's label, hint and consequences."""

    def __init__(self, view: MetaZooView, moves: Sequence[Move]) -> None:
        assert view.table.ask
        super().__init__(view, moves)
        self.table, self.seat = view.table, view.me
        self.ask, self.cards, self.facts = view.table.ask, view.table.parts.cards, TableFacts(view.table)
        self._work = 0

    @cached_property
    def imagined(self) -> MetaZooState:
        """A state that looks like the view, on which moves can be tried."""
        return deal.imagine(self.view, 0)

    @cached_property
    def outcomes(self) -> dict[int, MissionOutcome | None]:
        """What declaring each open lane would come to, where that is certain."""
        return {lane: foreseen(self.imagined, lane, self.seat) for lane in self.table.open_lanes}

    @cached_property
    def abilities(self) -> dict[Move, tuple[Frame, Activated]]:
        return {
            actions.use_move(frame): (frame, each) for frame, each in costs.abilities(self.facts, self.seat)
        }

    def topic_keys(self, cards: Iterable[str]) -> list[str]:
        """The keys of the cards' topics, which are their English names."""
        return [self.cards[card].name for card in dict.fromkeys(cards)]

    def distinct(self, moves: Iterable[Move]) -> list[Move]:
        """The moves, with those that differ only in which of some like tokens they name as one."""
        found: dict[object, Move] = {}
        for move in moves:
            unit = self.unit_of(move)
            found.setdefault((move.verb, likeness(self.table, unit), move.args[1:]) if unit else move, move)
        return list(found.values())

    def unit_of(self, move: Move) -> Unit | None:
        return move_facts.unit_of(self.table, move)

    def preset(self, move: Move) -> Move | None:
        """The split of aura that the table would make for this action, if there is a choice."""
        state = self.imagined.copy()
        resolution.make_move(state, self.seat, move)
        return _preset(state, self.seat)

    def is_final(self, moves: Sequence[Move]) -> bool:
        """Whether these moves could not be undone. On a table too crowded to try them, yes is safe to say."""
        if self._work > ratings.WORK:
            return True
        state = self.imagined.copy()
        undoable = all(resolution.make_move(state, self.seat, move).undoable for move in moves)
        for _step in range(MOST_AUTOMATIC):
            self._work += state.table.work + 20 * len(state.table.units)
            if not (undoable and (made := _automatic(state, self.seat))):
                return not undoable
            undoable = resolution.make_move(state, self.seat, made).undoable
        return True

    def choice(self, *moves: Move, label: str = "", hint: str | None = None) -> Choice:
        """A control that makes these moves in turn."""
        first = moves[0]
        if hint is None:
            hint = self.hint(first)
        return Choice(
            clip(label or self.label(first), LONGEST_LABEL),
            ";".join(map(str, moves)),
            hint=clip(hint, 200),
            final=self.is_final(moves),
            suggested=first == ACCEPT,
            gives_up=first == SKIP or first.verb == "discard",
        )

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def aura_text(self, paid: Pair) -> str:
        return labels.aura_text(move_facts.aura(self.view.side, paid))

    def deal(self, move: Move) -> MoveDeal:
        return move_facts.deal(self.facts, self.seat, move)

    def label(self, move: Move) -> str:
        if move.verb == "declare":
            return self._outcome_text(int(move.args[0]) - 1)
        return labels.label(self.table.parts, move, self.deal(move))

    def _outcome_text(self, lane: int) -> str:
        outcome, me = self.outcomes[lane], self.seat
        if outcome is None:
            forecast = labels.forecast_text(lane, move_facts.forecast(self.facts, me, lane))
            return _("{result}, before abilities", result=forecast)
        totals, mp = (outcome.totals[me], outcome.totals[1 - me]), (outcome.mp[me], outcome.mp[1 - me])
        return labels.mission_text(lane, totals, mp, outcome.lost)

    def hint(self, move: Move) -> str:
        if move.verb == "use":
            frame, ability = self.abilities[move]
            # The warnings come first, since a list cuts a long hint short.
            text = ability_text(self.cards, self.cards[frame.card], ability)
            return sentences(self.warning(frame), self.tapping_text(frame), text)
        if move.verb == "trade" and move.subject == "untapped":
            return _("uses {aura}; you can spend it this round", aura=symbols.aura(self.view.side, (2, 0)))
        if move.verb == "trade":
            return _(
                "uses {aura}; you can spend it from next round", aura=symbols.aura(self.view.side, (1, 0))
            )
        if move.verb in ("take", "discard", "mulligan"):
            card = self.cards[move.subject]
            figures = [_("Cost {cost}", cost=figure(self.facts.cost(self.seat, card), card.cost))]
            if card.is_unit:
                figures.append(influence_text(card.influence))
            return sentences(full_stop(commas(figures)), wording(self.cards, card))
        unit = self.unit_of(move)
        if unit and move.verb == "target" and (text := wording(self.cards, self.cards[unit.card])):
            return quoted(text)
        return ""

    def tapping_text(self, frame: Frame) -> str:
        """What is given up by tapping a card for its ability (MZ-55), if anything is."""
        if frame.kind != "use" or not self.abilities[actions.use_move(frame)][1].cost.tap:
            return ""
        unit = self.table.units.get(frame.uid)
        if not unit:
            return _("Tapped, it cannot be played this round.")
        after, losses = self.table.copy(), []
        after.units[unit.uid] = unit._replace(tapped=True)
        for lane in (lane for lane in self.table.open_lanes if lane in (unit.lane, unit.reach)):
            now, then = (lanes.standing(table, lane).totals[unit.owner] for table in (self.table, after))
            if now > then:
                losses.append(_("{number} Influence in lane {lane}", number=now - then, lane=lane + 1))
        if not losses:
            return ""
        if unit.owner == self.seat:
            return _("Tapping costs you {losses}.", losses=all_of(losses))
        return _("Tapping costs them {losses}.", losses=all_of(losses))

    def warning(self, frame: Frame) -> str:
        """A warning if the ability would find no target. To pay for that is legal, but seldom meant."""
        first = self.cards[frame.card].operations(frame.ability)[0]
        frame = frame._replace(event=frame.lane)
        idle = isinstance(first, OnUnits) and not unit_ops.candidates(self.facts, first.to, frame, first.op)
        return _("No target now.") if idle else ""


def pictured(choice: Choice, key: str) -> Choice:
    """The choice with a symbol beside its label."""
    return replace(choice, symbol=key, emoji=symbols.STAND_INS[key])


def without_hints(group: Group) -> Group:
    """The group without its hints, which the sheets show. A list keeps them, as there they take no room."""
    if group.listed:
        return group
    return replace(group, choices=tuple(replace(choice, hint="") for choice in group.choices))


def _automatic(state: MetaZooState, seat: int) -> Move | None:
    moves = legal_moves.open_to(state.table, seat, state.secrets[seat])
    return automatic(view(state, seat), moves, USUAL) if moves else None


def _preset(state: MetaZooState, seat: int) -> Move | None:
    ask = state.table.ask
    if not ask or ask.kind != "pay":
        return None
    return best_of(ask.moves, ratings.rate(state, seat, ask.moves))
