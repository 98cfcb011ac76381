"""What every prompt needs: each legal move as a choice, with what it costs and gives."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from engines.core import Choice, Group, Move
from engines.core.moves import best_of
from engines.core.words import prompts
from engines.core.words.phrases import capital, clip, count, series
from engines.core.words.prompts import LONGEST_LABEL
from engines.metazoo.components.abilities import Activated, Choose, OnUnits
from engines.metazoo.rules import actions, deal, dispelling, flow, missions, paying, triggers, unit_ops
from engines.metazoo.rules.automatic import MetaZooAutoChoices, automatic
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.run import ACCEPT, SKIP, likeness
from engines.metazoo.state import NOWHERE, Frame, MetaZooState, Pair, Unit
from engines.metazoo.strategy import ratings
from engines.metazoo.view import MetaZooView, view
from engines.metazoo.words import lanes, marks
from engines.metazoo.words.cards import figure
from engines.metazoo.words.operations import operations_text
from engines.metazoo.words.outcomes import Foreseen, foreseen
from engines.metazoo.words.wording import ability_text, wording

MOST_AUTOMATIC = 6  # moves that are followed up: a server's cards can set off hundreds
USUAL = MetaZooAutoChoices()  # a prompt does not know the player's own


class MetaZooPrompter(prompts.Prompter[MetaZooView]):
    def __init__(self, view: MetaZooView, moves: Sequence[Move]) -> None:
        assert view.table.ask
        super().__init__(view, moves)
        self.table, self.seat = view.table, view.me
        self.ask, self.cards, self.facts = view.table.ask, view.table.parts.cards, Facts(view.table)
        self._work = 0

    @cached_property
    def imagined(self) -> MetaZooState:
        return deal.imagine(self.view, 0)

    @cached_property
    def outcomes(self) -> dict[int, Foreseen | None]:
        return {lane: foreseen(self.imagined, lane, self.seat) for lane in self.table.open_lanes}

    @cached_property
    def abilities(self) -> dict[Move, tuple[Frame, Activated]]:
        return {
            actions.use_move(frame): (frame, each) for frame, each in paying.abilities(self.facts, self.seat)
        }

    def names(self, cards: Iterable[str]) -> list[str]:
        return [self.cards[card].name for card in dict.fromkeys(cards)]

    def distinct(self, moves: Iterable[Move]) -> list[Move]:
        """Like tokens are one choice."""
        found: dict[object, Move] = {}
        for move in moves:
            unit = self.unit_of(move)
            found.setdefault((move.verb, likeness(self.table, unit), move.args[1:]) if unit else move, move)
        return list(found.values())

    def unit_of(self, move: Move) -> Unit | None:
        named = move.args[0] if move.verb in ("target", "use", "soar") else None
        return self.table.units.get(named) if isinstance(named, int) else None

    def preset(self, move: Move) -> Move | None:
        """The split of aura that the table would make for this action, if there is a choice."""
        state = self.imagined.copy()
        flow.apply(state, self.seat, move)
        return _preset(state, self.seat)

    def is_final(self, moves: Sequence[Move]) -> bool:
        """On a table too crowded to try everything, yes is the safe thing to say."""
        if self._work > ratings.WORK:
            return True
        state = self.imagined.copy()
        undoable = all(flow.apply(state, self.seat, move).undoable for move in moves)
        for _ in range(MOST_AUTOMATIC):
            self._work += state.table.work + 20 * len(state.table.units)
            if not (undoable and (made := _automatic(state, self.seat))):
                return not undoable
            undoable = flow.apply(state, self.seat, made).undoable
        return True

    def choice(self, *moves: Move, label: str = "", hint: str | None = None) -> Choice:
        first = moves[0]
        label, hint = label or self.label(first), self.hint(first) if hint is None else hint
        return Choice(
            clip(label, LONGEST_LABEL),
            ";".join(map(str, moves)),
            hint=clip(hint, 200),
            final=self.is_final(moves),
            suggested=first == ACCEPT,
            gives_up=first == SKIP or first.verb == "discard",
        )

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def unit_text(self, unit: Unit) -> str:
        whose = "yours" if unit.owner == self.seat else "theirs"
        return f"{self.cards[unit.card].name} ({self.facts.influence(unit)}), {whose}, lane {unit.lane + 1}"

    def source_text(self, frame: Frame) -> str:
        return self.cards[frame.card].name + f", lane {frame.lane + 1}" * (frame.lane != NOWHERE)

    def aura_text(self, paid: Pair) -> str:
        return (
            " + ".join(f"{n} {aura}" for n, aura in zip(paid, self.view.side.aura, strict=False) if n)
            or "no aura"
        )

    def declaring(self, move: Move) -> Choice:
        """Short enough to share a row. The sheet has the totals. Red if the opponent gains by it."""
        lane = int(move.args[0]) - 1
        outcome = self.outcomes[lane] or lanes.before_abilities(self.table, lane, self.seat)
        first, facts = self.seat if outcome.winner is None else outcome.winner, []
        if outcome.winner is None:
            facts.append("tie")
        for each in first, 1 - first:
            who = "you" if each == self.seat else "they"
            if outcome.mp[each] or each == outcome.winner:
                facts.append(f"{who} {outcome.mp[each]:+}".replace("-", "−"))
            if outcome.lost and each != first:
                facts.append(f"{who} lose {count(outcome.lost, 'unit')}")
        label, hint = f"{lane + 1}: {', '.join(facts)}", ""
        cards = series(self.names(lanes.joining_in(self.imagined, lane, self.seat)))
        if not (known := self.outcomes[lane]):
            label, hint = f"{label}?", f"{cards or 'Abilities'} may change that"
        elif known.totals != lanes.standing(self.table, lane).totals:
            hint = f"{known.totals[self.seat]}–{known.totals[1 - self.seat]}, with {cards or 'abilities'}"
        elif cards:
            hint = f"With {cards}"
        rival = 1 - self.seat
        costly = outcome.mp[rival] > outcome.mp[self.seat] or (outcome.winner == rival and outcome.lost > 0)
        return replace(self.choice(move, label=label, hint=hint), gives_up=costly)

    def outcome_text(self, lane: int) -> str:
        outcome, seat = self.outcomes[lane], self.seat
        if outcome is None:
            return f"{self.forecast_text(lane)}, before abilities"
        facts = [f"Lane {lane + 1}: {outcome.totals[seat]}–{outcome.totals[1 - seat]}"]
        facts += ["a tie"] * (outcome.winner is None)
        first = seat if outcome.winner is None else outcome.winner
        for each in first, 1 - first:
            who, mp = "you" if each == seat else "they", outcome.mp[each]
            if mp or each == outcome.winner:
                facts.append(f"{who} lose {-mp} MP" if mp < 0 else f"{who} score {mp}")
            if outcome.lost and each != first:
                facts.append(f"{who} lose {count(outcome.lost, 'unit')}")
        return ", ".join(facts)

    def forecast_text(self, lane: int) -> str:
        """Without what the Mission sets off. Stored plans hold these words."""
        mission, seat = missions.forecast(self.table, lane, self.seat), self.seat
        score = f"Lane {lane + 1}: {mission.totals[seat]}–{mission.totals[1 - seat]}"
        if mission.winner is None:
            return f"{score}, a tie"
        winner, loser = ("you", "they") if mission.winner == seat else ("they", "you")
        lost = min(mission.destruction, len(missions.losable(self.facts, 1 - mission.winner, lane)))
        return f"{score}, {winner} score {mission.mp}" + f", {loser} lose {count(lost, 'unit')}" * bool(lost)

    def label(self, move: Move) -> str:
        first, unit, side = move.args[0] if move.args else "", self.unit_of(move), self.view.side
        match move.verb:
            case "declare":
                return self.outcome_text(int(first) - 1)
            case "lane" | "wrap":
                return f"Lane {first}"
            case "target" if unit:
                return self.unit_text(unit)
            case "soar" if unit:
                return f"{self.cards[unit.card].name}, lane {unit.lane + 1} to {move.args[1]}"
            case "use":
                frame = self.abilities[move][0]
                return self.source_text(frame) + (
                    f" (ability {move.args[1]})" if len(self.cards[frame.card].activated) > 1 else ""
                )
            case "enhance":
                return f"Lane {first}" + f", with {move.args[1]}" * all(side.ready)
            case "trade":
                return f"Get {side.aura[1]} {first}"
            case "pay":
                return self.aura_text(
                    next(w for w in actions.ways_to_pay(self.facts, self.table.frames[0]) if w[1] == first)
                )
            case "choose":
                return self._option(int(first))
            case "place" if move == flow.AUTO_PLACE:
                return "Place mine for me"
            case "play" | "place" | "take" | "discard" | "mulligan":
                return self.cards[str(first)].name + "".join(f", lane {lane}" for lane in move.args[1:])
        return {"keep": "Keep this hand", "accept": "Yes"}.get(
            move.verb, "No" if self.ask.kind == "may" else "None"
        )

    def _option(self, number: int) -> str:
        table, kind = self.table, self.ask.kind
        if kind == "order":
            return self.source_text(triggers.together(table.queue)[number])
        if kind == "instead":
            return self.source_text(
                dispelling.replacements(self.facts, table.units[self.ask.about])[number - 1]
            )
        if kind == "ready":
            return self.aura_text((self.ask.about - number, number))
        frame = table.frames[0]
        op = self.cards[frame.card].operation(frame.ability, frame.todo[0])
        assert isinstance(op, Choose)
        return capital(operations_text(self.cards, op.modes[number - 1]))

    def hint(self, move: Move) -> str:
        if move.verb == "use":
            frame, ability = self.abilities[move]
            # The warnings come first, since a list cuts a long hint short.
            text = ability_text(self.cards, self.cards[frame.card], ability)
            return self.warning(frame) + self.tapping_text(frame) + text
        if move.verb == "trade":
            if move.args[0] == "untapped":
                return f"uses {marks.aura(self.view.side, (2, 0))}; you can spend it this round"
            return f"uses {marks.aura(self.view.side, (1, 0))}; you can spend it from next round"
        if move.verb in ("take", "discard", "mulligan"):
            card = self.cards[move.subject]
            influence = f", Influence {card.influence}" * card.is_unit
            cost = figure(self.facts.cost(self.seat, card), card.cost)
            return f"Cost {cost}{influence}. {wording(self.cards, card)}".strip()
        unit = self.unit_of(move)
        text = wording(self.cards, self.cards[unit.card]) if unit and move.verb == "target" else ""
        return text and f"“{text}”"

    def tapping_text(self, frame: Frame) -> str:
        """What is given up by tapping a card for its ability (MZ-55)."""
        if frame.kind != "use" or not self.abilities[actions.use_move(frame)][1].cost.tap:
            return ""
        unit = self.table.units.get(frame.uid)
        if not unit:
            return "Tapped, it cannot be played this round. "
        after, losses = self.table.copy(), []
        after.units[unit.uid] = unit._replace(tapped=True)
        for lane in (lane for lane in self.table.open_lanes if lane in (unit.lane, unit.reach)):
            now, then = (lanes.standing(table, lane).totals[unit.owner] for table in (self.table, after))
            losses += [f"{now - then} Influence in lane {lane + 1}"] * (now > then)
        who = "you" if unit.owner == self.seat else "them"
        return f"Tapping costs {who} {series(losses)}. " if losses else ""

    def warning(self, frame: Frame) -> str:
        """It is legal to pay for an effect that finds nothing, but seldom meant."""
        first = self.cards[frame.card].operations(frame.ability)[0]
        frame = frame._replace(event=frame.lane)
        idle = isinstance(first, OnUnits) and not unit_ops.candidates(self.facts, first.to, frame, first.op)
        return "No target now. " * idle


def pictured(choice: Choice, key: str) -> Choice:
    return replace(choice, symbol=key, emoji=marks.STAND_INS[key])


def without_hints(group: Group) -> Group:
    """For hints that the sheets show. A list keeps them, since there they take no room."""
    if group.listed:
        return group
    return replace(group, choices=tuple(replace(choice, hint="") for choice in group.choices))


def _automatic(state: MetaZooState, seat: int) -> Move | None:
    moves = flow.moves(state.table, seat, state.secrets[seat])
    return automatic(view(state, seat), moves, USUAL) if moves else None


def _preset(state: MetaZooState, seat: int) -> Move | None:
    ask = state.table.ask
    if not ask or ask.kind != "pay":
        return None
    return best_of(ask.moves, ratings.rate(state, seat, ask.moves))
