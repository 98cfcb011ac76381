"""What every prompt needs: each legal move as a choice, with what it costs and gives."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from engines.cooper.components.effects import ITEMS, CooperCounted, Effect
from engines.cooper.rules import (
    automatic,
    deal,
    flow,
    land,
    prices,
    purchases,
    scoring,
    upkeep,
    voyages,
    workers,
)
from engines.cooper.rules.placements import Placement
from engines.cooper.state import CooperDraft, CooperState, Names
from engines.cooper.view import CooperView
from engines.cooper.words import things
from engines.cooper.words.things import SHIPS, cost_text, effects_text, name_of, source_text
from engines.core import Choice, Event, Move
from engines.core.words import prompts
from engines.core.words.phrases import capital, clip, count, noted, series
from engines.core.words.prompts import LONGEST_LABEL

UNFORESEEABLE = ("logbook", "cards", "round", "clean_up")


class CooperFocus(NamedTuple):
    """What the panel's sheets show, and what they mark on the player's peninsula."""

    area: str = ""  # if there is more to it than the peninsula
    lit: Names | None = None  # the hexes that can be chosen
    tile: Placement | None = None
    islet: tuple[str, str] | None = None  # its id and sea hex
    shore: Names = ()  # the pair of hexes for an islet that is still to be chosen


class CooperPrompter(prompts.Prompter[CooperView]):
    def __init__(self, view: CooperView, moves: Sequence[Move]) -> None:
        super().__init__(view, moves)
        self.table, self.parts = view.table, view.table.parts
        self.seat, self.player, self.draft = view.me, view.player, view.draft
        self.after: dict[str, CooperState] = {}  # by the notation of each choice made here that can be undone
        self.foreseen: dict[
            str, CooperState
        ] = {}  # also after a draw, if it cannot change what is asked next
        self.spilling: set[str] = set()  # the notation of those that gain more than storage holds

    @cached_property
    def imagined(self) -> CooperState:
        return deal.imagine(self.view, 0)

    def tried(self, moves: Iterable[Move]) -> tuple[CooperState, list[Event], bool]:
        """The state after legal moves, what happened, and whether that is final."""
        state = self.imagined.copy()
        outcomes = [flow.apply(state, self.seat, move) for move in moves]
        return (
            state,
            [event for each in outcomes for event in each.events],
            not all(each.undoable for each in outcomes),
        )

    def run(
        self, label: str, play: str, moves: Sequence[Move], hint: str = "", suggested: bool = False
    ) -> Choice:
        """`play` is the shortcut for these moves."""
        state, events, final = self.tried(moves)
        # What follows a logbook is only imagined.
        certain = takewhile(lambda event: event.kind != "logbook", events)
        if any(each.kind == "gain" and each.seat == self.seat and each.data["market"] for each in certain):
            self.spilling.add(play)
        player = state.table.players[self.seat]
        if (
            player.tasks
            and player.tasks[0].op == "close"
            and automatic.has_nothing_left(state.table, self.seat)
        ):
            final = True
        elif player.tasks and all(event.kind not in UNFORESEEABLE for event in events):
            self.foreseen[play] = state
        if not final:
            self.after[play] = state
        return Choice(clip(label, LONGEST_LABEL), play, hint=hint, final=final, suggested=suggested)

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def choice(self, move: Move) -> Choice:
        made = self.run(self.label(move), str(move), [move], self._warned(move))
        kind = self.player.cubes.get(move.subject, move.subject)
        shows_item = move.verb in ("gain", "fee", "store") and kind in ITEMS
        return replace(made, symbol=kind if shows_item else "", gives_up=move.verb == "skip")

    def lack(self, move: Move) -> str:
        """Why a part of the move would do nothing."""
        return self._lack(self._effects(move))

    def _warned(self, move: Move) -> str:
        """Kept out of `hint`, with which stored plans are compared."""
        hint, lack = self.hint(move), self.lack(move)
        return noted(hint, [lack]) if hint else lack

    def _effects(self, move: Move) -> Sequence[Effect]:
        """Those that a move sets off at once, other than by placing a worker."""
        parts, task, name = self.parts, self.player.tasks[0], move.subject
        if move.verb == "collect":
            sources = task.left if task.op == "collect" and name == "all" else (name,)
            return [effect for source in sources for effect in upkeep.income_of(parts, source)]
        if move.verb == "use":
            return (parts.crates.get(name) or parts.cards[name]).effects
        if move.verb == "build" and name in parts.boats:
            return parts.boats[name].effects
        if move.verb == "gain" and task.op == "choice" and not self.draft:
            return task.options[int(name) - 1]
        return ()

    def _lack(self, effects: Sequence[Effect]) -> str:
        """Why one of these would do nothing."""
        ops, player = [effect.op for effect in effects], self.player
        if "place_double" in ops and not player.hand and "draw" not in ops[: ops.index("place_double")]:
            return "you have no double tile to lay now"
        if "place_islet" in ops and not land.unused_islets(self.parts, player):
            return "you have no islet left"
        if "clear_ruin" in ops and not player.ruins:
            return "you have no ruin left"
        return "you have no boat" if "boat_income" in ops and not player.boats else ""

    def label(self, move: Move) -> str:
        parts, player, task = self.parts, self.player, self.player.tasks[0]
        words = [str(word) for word in move.args]
        name = words[0] if words else ""
        match move.verb:
            case "work":
                return parts.sections[name].name + f" ({words[1]} worker)" * bool(player.workers[1])
            case "fee" | "spend":
                return source_text(player, name)
            case "store":
                return (
                    source_text(player, name) if name in player.cubes else f"{capital(name)} from the market"
                )
            case "anchor":
                return f"Anchor the {SHIPS[int(name) - 1]}"
            case "sail":
                return capital(SHIPS[int(name) - 1])
            case "discount":
                return f"1 {name} less"
            case "trade":
                return f"Pay {cost_text(parts.trades[name].cost)}"
            case "reward":
                return parts.orders[words[1]].name if words[1:] else things.reward_name(name)
            case "gain" if task.op == "choice" and not self.draft:
                return capital(effects_text(task.options[int(name) - 1]))
            case "gain" if words[1:]:
                return f"{capital(name)} {player.levels[words[1]]} on {words[1].upper()}"
            case "gain":
                return "Take the steps" if name == "steps" else capital(name)
            case "collect" if name == "all":
                return "Take all income"
            case "clear":
                return f"Clear {name.upper()}"
            case "use" | "ready" if name in parts.crates:
                return f"Crate: {effects_text(parts.crates[name].effects)}"
            case "done":
                return "End turn" if task.op == "end" else "Done"
        return " + ".join(
            word.upper() if word in parts.map else capital(name_of(parts, word)) for word in words
        ) or capital(move.verb)

    def hint(self, move: Move) -> str:
        parts, words = self.parts, [str(word) for word in move.args]
        name = words[0] if words else ""
        if move.verb == "work":
            return self._space_text((name, words[1]))
        if move.verb == "sail":
            return self._voyage_text(int(name) - 1)
        if move.verb == "reward" and words[1:]:
            order = parts.orders[words[1]]
            reached = scoring.metric(parts, self.player, order.metric)
            return f"{things.order_text(parts, order)}; you have {reached}"
        if move.verb == "reward":
            return things.reward_text(parts, name)
        if move.verb == "collect" and name != "all":
            return effects_text(upkeep.income_of(parts, name))
        if name in parts.cards:
            return things.card_text(parts, parts.cards[name])
        if name in parts.boats:
            return f"{effects_text(parts.boats[name].effects)}, now and each round"
        if move.verb in ("build", "supply") and name not in parts.land:
            return self.price_text((self.draft or CooperDraft("ruin_work"))._replace(subject=name))
        if move.verb == "store" and self.player.levels.get(name, 1) > 1:
            return "it will be worth only 1"
        return ""

    def price_text(self, draft: CooperDraft) -> str:
        bill = purchases.bill(self.table, self.seat, draft)
        return f"{things.bill_text(bill.cost, bill.discount)}; {self.earnings_text(draft)}"

    def earnings_text(self, draft: CooperDraft) -> str:
        parts = self.parts
        if draft.deed == "ruin_work":
            helm = parts.statues[self.player.statues].helm_per_cleanup
            return f"earns {count(helm, 'helm point')} each clean-up"
        gift = {"erect_building": " and a card", "supply_cargo": " and a crate lid"}.get(draft.deed, "")
        helm = prices.helm_for(parts, self.player, draft.deed, draft.subject)
        return f"earns {count(helm, 'helm point')}{gift}"

    def _space_text(self, space: tuple[str, str]) -> str:
        text, deed = capital(effects_text(self.parts.actions[space])), self.parts.deeds.get(space)
        if deed and deed.op == "build_boat":
            text += f": {self.price_text(purchases.begun_at(self.table, space))}"
        elif deed and deed.op != "ruin_work":
            text += self._subjects_text(purchases.begun_at(self.table, space))
        text = text.removeprefix(f"{self.parts.sections[space[0]].name}: ")  # the label says that
        if self.parts.sections[space[0]].cooper and self.table.cooper is None:
            text += "; you go first next round" * (self.table.round < self.parts.constants.rounds)
        wasted = (
            any(each.op == "place_double" for each in self.parts.actions[space][:1]) and not self.player.hand
        )
        owed = workers.creditor(self.table, self.seat, space) is not None
        return "Fee: 1 item. " * owed + text + " (you have none)" * wasted

    def _subjects_text(self, begun: CooperDraft) -> str:
        """Several prices would not fit, and the next tap shows them."""
        subjects = [move.subject for move in purchases.subjects(self.table, self.seat, begun)]
        if not subjects:
            return ""
        names = series([name_of(self.parts, each) for each in subjects], "or")
        if len(subjects) == 1:
            return f": {names}, for {self.price_text(begun._replace(subject=subjects[0]))}"
        helm = [prices.helm_for(self.parts, self.player, begun.deed, each) for each in subjects]
        least = f"{min(helm)} to " * (min(helm) < max(helm))
        return f": {names}; earns {least}{count(max(helm), 'helm point')}"

    def _voyage_text(self, ship: int) -> str:
        task, player = self.player.tasks[0], self.player
        points = task.n if isinstance(task, CooperCounted) else 0
        lifted = min(points, player.anchors[ship])
        deeds = [f"lifts {count(lifted, 'anchor')}"] * bool(lifted)
        for islet, stop in voyages.voyage(self.table, self.seat, ship, points):
            deeds += [effects_text(self.parts.islets[islet].effects)] if islet else []
            deeds += ["a harbour fee"] * voyages.owes_harbour(self.table, self.seat, stop)
            deeds += ["a logbook"] * (stop.kind != "sandbank")
        return "; ".join(deeds) or "open water"

    def sites_text(self, draft: CooperDraft, spent: Names) -> str:
        sites = [site.upper() for site in purchases.sites(self.table, self.seat, draft, spent)]
        if sites:
            return f"builds on {sites[0] if len(sites) == 1 else 'your choice of ' + ', '.join(sites)}"
        return ""

    def level_text(self, hexes: Names) -> str:
        level = land.level_over(self.player, hexes)
        if land.needs_shim(self.player, hexes):
            return f"level {level}, raising {land.lower(self.player, hexes).upper()}"
        return f"level {level}"
